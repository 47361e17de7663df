// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "go" } | { "type": "pick", hand: Hand, };

export type Hand = "rock" | "paper" | "scissors";

export type Round = {
/**
 * By seat; null for a player who only thought of a hand.
 */
hands: [Hand | null, Hand | null],
/**
 * Null for a tie, and in a game that is not scored.
 */
winner: number | null, };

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
 * Whether the action is `pick`. If not, it is `go`.
 */
scored: boolean, score: Score,
/**
 * Ties included.
 */
rounds_played: number,
/**
 * By seat: whether its hand for the coming round is fixed.
 */
ready: [boolean, boolean],
/**
 * The hands for the coming round: only your own until the game is over.
 */
picks: [Hand | null, Hand | null],
/**
 * The round that was played last.
 */
last: Round | null, };
