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
  /** The teams, where the game is played in some. */
  teamsOf?(view: never): Team[] | undefined;
}

const GAMES: Record<string, { color: string; load(): Promise<GameScreens> }> = {
  sketch: { color: "#ff8a66", load: () => import("./sketch") },
  "tic-tac-toe": { color: "#4fd1b9", load: () => import("./tic-tac-toe") },
};

const covers = import.meta.glob<{ Art: FunctionComponent }>("./*/cover.tsx");
const cards = new Map<string, GameCard>();

export const colorOf = (game: string) => GAMES[game]?.color;

export const loadCover = async (game: string) => covers[`./${game}/cover.tsx`]?.();

/** A game's facts and settings schema, with its messages loaded. */
export async function loadCard(game: string): Promise<GameCard> {
  const [card] = await Promise.all([
    cards.get(game) ?? api<GameCard>(`api/games/${game}`),
    loadMessages(game),
  ]);
  cards.set(game, card);
  return card;
}

export async function loadGame(game: string): Promise<{ card: GameCard; screens: GameScreens }> {
  const [card, screens] = await Promise.all([loadCard(game), GAMES[game]?.load()]);
  if (!screens) throw new Error(`This page is older than the game ${game}`);
  return { card, screens };
}
