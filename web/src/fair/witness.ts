import { recall, remember } from "../lib/storage";

/** What a page saw of one game before it ended, to hold against the transcript. */
export interface Seen {
  /** As shown before the deal. */
  promised?: string;
  /** This page's own, once the server has taken it. */
  nonce?: string;
  /** As shown during play. */
  commitment?: string;
  binding?: string;
  chains?: string[];
  /** This page's accepted actions, in order. */
  moves?: unknown[];
}

/** A game's number in its room picks one of two slots, since the last game and the next overlap. */
const slot = (code: string, table: number) => `seen.${code}.${table % 2}`;

export function seenOf(code: string, table: number): Seen {
  const seen = recall<Seen & { table: number }>(slot(code, table), "sessionStorage");
  return seen?.table === table ? seen : {};
}

/** The first word on a hash stands, whatever the server says later. Lists grow. */
export function witness(code: string, table: number, { chains = [], moves = [], ...hashes }: Seen): void {
  const seen = seenOf(code, table);
  const lists = {
    chains: [...new Set([...(seen.chains ?? []), ...chains])],
    moves: [...(seen.moves ?? []), ...moves],
  };
  remember(slot(code, table), { ...hashes, ...seen, ...lists, table }, "sessionStorage");
}
