import { listOf, t } from "../../lib/i18n";
import { shuffled } from "../kit/chance";
import type { State, Turn } from "./rules";
import { teamName } from "./teams";

const wordsIn = (text: string) => text.split("|").flatMap((word) => word.trim() || []);

/** The host's own if there are any, in the order in which one game uses them. */
export function praiseOf(own: string, seed: number): string[] {
  return shuffled({ seed }, wordsIn(own).length ? wordsIn(own) : wordsIn(t("quiz-praise")));
}

/** Nothing for one who plays alone. */
export function callOf({ teams }: State, { team }: Turn): string {
  if (teams === 1) return "";
  return team === undefined ? t("quiz-turn-shared") : t("quiz-turn", { team: teamName(team) });
}

export const missOf = ({ outcome }: Turn) => (outcome === "late" ? t("quiz-late") : t("quiz-wrong"));

export const rightsOf = ({ answers }: Turn) => answers.flatMap(({ text, isRight }) => (isRight ? text : []));

export const solutionOf = (turn: Turn) => t("quiz-solution", { answers: listOf(rightsOf(turn)) });
