// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "flip", row: number, column: number, } | { "type": "flip_two", first: Place, second: Place, };

export type Card = {
/**
 * Null while it is face down.
 */
face: Face | null,
/**
 * Who found its pair.
 */
owner: number | null, };

export type Face = "apple" | "cactus" | "cat" | "fish" | "moon" | "rocket" | "star" | "umbrella";

export type Place = { row: number, column: number, };

export type Try = { seat: number, cells: [number, number], paired: boolean, };

export type View = {
/**
 * Row by row. Other fields name a card by its index here.
 */
cards: Array<Card>,
/**
 * The first card of a try that is under way.
 */
open: number | null,
/**
 * The try that has just ended. Its cards stay up until the next pick.
 */
last: Try | null,
/**
 * By seat: the pairs found.
 */
pairs: Array<number>, pairs_left: number,
/**
 * Of all players together.
 */
tries: number, you: number | null,
/**
 * Null once the game is over.
 */
turn: number | null,
/**
 * Null unless the game has ended by its rules; empty after a draw.
 */
winners: Array<number> | null, };
