// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "roll" };

export type Roll = { dice: [number, number], total: number, };

export type Score = {
/**
 * The most rounds that can be won between the two seats; a tie does not count. Null for no end.
 */
best_of: number | null,
/**
 * Rounds won, by seat.
 */
wins: [number, number], over: boolean,
/**
 * Of the whole game.
 */
winner: number | null, };

export type View = { you: number | null,
/**
 * Null once the game is over.
 */
turn: number | null,
/**
 * The round that `rolls` belong to, from 1, ties included. 0 before the first roll.
 */
round: number,
/**
 * By seat; null for one that has yet to roll. A finished round stays until the next roll.
 */
rolls: [Roll | null, Roll | null],
/**
 * Null for a tie, and until both have rolled.
 */
round_winner: number | null, score: Score, };
