// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "place", ship: number, row: number, column: number, direction: Direction, } | { "type": "random" } | { "type": "undo" } | { "type": "ready" } | { "type": "fire", row: number, column: number, };

export type Berth = { row: number, column: number, direction: Direction, length: number, };

export type Direction = "across" | "down";

export type Ship = {
/**
 * 0 to 4: battleship (4 long), cruiser (3), submarine (3), destroyer (2), patrol boat (2).
 */
ship: number, berth: Berth, sunk: boolean, };

export type Shot = { row: number, column: number, hit: boolean,
/**
 * The ship that this shot sank.
 */
sank: number | null, };

export type Stage = "placing" | "firing" | "over";

export type View = { stage: Stage,
/**
 * By the seat that owns the fleet.
 */
waters: [Waters, Waters], you: number | null,
/**
 * Who fires next. Null while ships are placed, and once the game is over.
 */
turn: number | null,
/**
 * Who fired last.
 */
last: number | null, winner: number | null, };

export type Waters = {
/**
 * Its owner has confirmed the fleet.
 */
ready: boolean,
/**
 * All of your own ships, but only the sunk ones of another fleet until the game is over.
 */
ships: Array<Ship>,
/**
 * The shots fired at this fleet, oldest first.
 */
shots: Array<Shot>, };
