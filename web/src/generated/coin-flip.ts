// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "flip" };

export type Face = "heads" | "tails";

export type View = { you: number | null,
/**
 * How often heads has come up.
 */
heads: number,
/**
 * How often tails has come up.
 */
tails: number,
/**
 * Up to ten flips. The last one is the latest.
 */
recent: Array<Face>,
/**
 * How many times in a row the latest face has come up.
 */
streak: number, longest_streak: number, over: boolean, };
