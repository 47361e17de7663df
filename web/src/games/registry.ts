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

const COLORS: Record<string, string> = {
  sketch: "#ff8a66",
  "tic-tac-toe": "#4fd1b9",
  "connect-four": "#7fb2ff",
  gomoku: "#f2bd72",
  memory: "#ff9ec7",
  checkers: "#f59a8a",
  minesweeper: "#9bdc7c",
  sudoku: "#b9a5ff",
  life: "#6fe3a5",
  "rock-paper-scissors": "#ffab5e",
  "coin-flip": "#ffd24d",
  "guess-the-number": "#6fd8f2",
  "dice-duel": "#ff8f9c",
  battleships: "#66c2ee",
  2048: "#ffc15e",
  dungeon: "#d4a1f7",
  hangman: "#8fd6c4",
  "word-chain": "#ffb0a0",
  "twenty-questions": "#a9b8ff",
  "sentence-builder": "#c7e36b",
  story: "#e8b86d",
  "word-bomb": "#ff9466",
  spy: "#8fd0e8",
  relay: "#ffd95e",
  "would-you-rather": "#f5a3e0",
  charades: "#7fe39b",
  trivia: "#c0aaff",
};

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

export const colorOf = (game: string) => COLORS[game];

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
