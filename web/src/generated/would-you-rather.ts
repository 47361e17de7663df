// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "write", a: string, b: string, } | { "type": "skip" } | { "type": "vote", step?: number, side: Side, majority?: Side, } | { "type": "reveal" } | { "type": "next", step?: number, };

export type Ballot = { side: Side, majority: Side | null, };

export type Dilemma = { a: string, b: string, };

export type Side = "a" | "b";

export type Split = { question: Dilemma,
/**
 * For A and for B.
 */
votes: [number, number],
/**
 * They add up to 100.
 */
percent: [number, number],
/**
 * Which quip a tie gets, from 1.
 */
quip: number | null,
/**
 * Those who guessed the majority.
 */
scorers: Array<number>, };

export type View = { phase: "writing" | "voting" | "revealed" | "finished", seat: number | null, step: number,
/**
 * Both are 0 during the writing.
 */
round: number, rounds: number, guess_majority: boolean,
/**
 * The one being voted on.
 */
question: Dilemma | null,
/**
 * Those who are still to write or to vote.
 */
waiting: Array<number>, voted: Array<number>,
/**
 * This seat's own.
 */
ballot: Ballot | null,
/**
 * The one just revealed; at the end, all of them.
 */
splits: Array<Split>, scores: Array<number>, };
