// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "guess", number: number, };

export type Answer = "higher" | "lower" | "correct";

export type Try = { number: number, answer: Answer, };

export type View = { you: number | null,
/**
 * In the order they were made.
 */
tries: Array<Try>,
/**
 * The lowest number that the answers still allow.
 */
low: number,
/**
 * The highest number that the answers still allow.
 */
high: number,
/**
 * Null until the game is over.
 */
secret: number | null, };
