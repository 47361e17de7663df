import { loadOtherMessages } from "../games/chunks";
import type { Question } from "../generated/protocol";
import { api } from "../net/api";
import type { ArcadeGame } from "./kit/play";
import { fromPack, type QuizQuestion } from "./kit/questions";

const games = import.meta.glob<ArcadeGame>("./*/index.ts", { import: "game" });

export interface LoadedGame {
  game: ArcadeGame;
  /** Trivia's, for a game that has questions. */
  builtIn: QuizQuestion[];
}

export const builtInQuestions = async () =>
  (await api<{ entries: Question[] }>("api/games/trivia/packs/choice_questions")).entries;

/** Undefined where there is no such game. */
export async function loadArcadeGame(id: string): Promise<LoadedGame | undefined> {
  const [game] = await Promise.all([games[`./${id}/index.ts`]?.(), ...[id, "arcade"].map(loadOtherMessages)]);
  if (!game) return undefined;
  return {
    game,
    builtIn: "questions" in game.definition.fields ? (await builtInQuestions()).map(fromPack) : [],
  };
}
