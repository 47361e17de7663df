import type { FunctionComponent } from "preact";
import type { GameCard } from "../generated/protocol";
import { loadMessages } from "../lib/i18n";
import { api } from "../net/api";
import type { Team } from "../room/standings";

/** What a game's `index.ts` exports. Its components get their view from `useTable`. */
export interface GameScreens {
  /** Fills the screen while the game runs. */
  Board: FunctionComponent;
  /**
   * Shown under the podium. A game without one has no podium: its board stays, and shows the
   * result by rendering `<Verdict>`.
   */
  Recap?: FunctionComponent;
  /** Shown on the pass screen, with the public view: what the last player has just done. */
  PassNote?: FunctionComponent;
  /** Under the pass screen's button: a way on where `seat` will not take the device. */
  PassExit?: FunctionComponent<{ seat: number }>;
  /** Dark in either theme, its pass screen too. */
  isDark?: boolean;
  /** The teams, where the game is played in some. */
  teamsOf?(view: never): Team[] | undefined;
}

/** How to fetch the parts of one game. */
export interface GameChunks {
  messages(): Promise<unknown>;
  cover(): Promise<{ Art: FunctionComponent }> | undefined;
  screens(): Promise<GameScreens> | undefined;
}

const sketchMessages = import.meta.glob<string>("../../../locales/*/sketch.ftl", {
  query: "?raw",
  import: "default",
});
const SKETCH: GameChunks = {
  messages: () => loadMessages("sketch", sketchMessages),
  cover: () => import("./sketch/cover"),
  screens: () => import("./sketch"),
};

/** The list of every other game's files is a chunk itself, so that it costs Sketch's guests nothing. */
const chunksOf = async (game: string) =>
  game === "sketch" ? SKETCH : (await import("./chunks")).chunksOf(game);

const cards = new Map<string, GameCard>();

export const loadCover = async (game: string) => (await chunksOf(game)).cover();

/** A game's facts and settings schema, with its messages loaded. */
export async function loadCard(game: string): Promise<GameCard> {
  const [card] = await Promise.all([
    cards.get(game) ?? api<GameCard>(`api/games/${game}`),
    chunksOf(game).then((chunks) => chunks.messages()),
  ]);
  cards.set(game, card);
  return card;
}

export async function loadGame(game: string): Promise<{ card: GameCard; screens: GameScreens }> {
  const [card, screens] = await Promise.all([loadCard(game), chunksOf(game).then((one) => one.screens())]);
  if (!screens) throw new Error(`This page is older than the game ${game}`);
  return { card, screens };
}
