// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "peek" } | { "type": "seen" } | { "type": "cross_place", place: number, crossed: boolean, } | { "type": "cross_suspect", seat: number, crossed: boolean, } | { "type": "call_vote" } | { "type": "vote", seat: number, } | { "type": "guess", place: number, } | { "type": "next", step?: number, };

export type Card = { spy: boolean,
/**
 * The place.
 */
word?: string, };

export type View = {
/**
 * The game ends on `result`.
 */
phase: "cards" | "talk" | "vote" | "guess" | "result", seat: number | null, step: number, round: number, rounds: number,
/**
 * This seat's own.
 */
card: Card | null,
/**
 * The place is one of these.
 */
places: Array<string>,
/**
 * By seat.
 */
names: Array<string>,
/**
 * Those who have not left.
 */
suspects: Array<number>, crossed_places: Array<number>, crossed_suspects: Array<number>, first_asker: number,
/**
 * When the talk ends, in room time.
 */
ends_at: number | null, talk_time: number,
/**
 * Those who are to look at their card, to vote or to guess.
 */
waiting: Array<number>,
/**
 * Those who want to vote now.
 */
callers: Array<number>,
/**
 * This seat's own.
 */
vote: number | null,
/**
 * After the vote, as are `votes`, by voter.
 */
spy: number | null, votes: Array<number | null>,
/**
 * Null for a round that did not come to a vote.
 */
caught: boolean | null,
/**
 * At the result, as are the spy's `guess` and the round's `points`, by seat.
 */
place: string | null, guess: string | null, points: Array<number>, scores: Array<number>, };
