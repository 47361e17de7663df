// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "pass", step?: number, answer?: string, } | { "type": "next", step?: number, };

export type Answer = { seat: number, text: string, };

export type View = {
/**
 * A game that has run its course ends on `burst`.
 */
phase: "ready" | "burning" | "burst" | "stopped", seat: number | null, step: number,
/**
 * Counts from 1.
 */
bomb: number, category: string, letter: string | null,
/**
 * After the burst, the loser.
 */
holder: number,
/**
 * When the fuse is lit, in room time.
 */
lit_at: number | null,
/**
 * How fast it ticks, from 0 to 2.
 */
heat: number, passes: number, answers: Array<Answer>,
/**
 * By seat, in a knockout.
 */
losses: Array<number> | null,
/**
 * False for one bomb on one phone, which any number of people can hand round.
 */
by_name: boolean, };
