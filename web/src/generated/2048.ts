// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "slide", direction: Direction, } | { "type": "hint" } | { "type": "suggest", direction: Direction, } | { "type": "finish" };

export type Direction = "up" | "down" | "left" | "right";

export type Move = { direction: Direction,
/**
 * One for each tile that was on the board, whether or not it moved.
 */
travels: Array<Travel>, points: number,
/**
 * The cell of the new tile.
 */
added: number, };

export type Travel = { from: number, to: number, };

export type View = {
/**
 * Row by row: each tile's number, or 0.
 */
cells: [number, number, number, number, number, number, number, number, number, number, number, number, number, number, number, number], score: number, moves: number, last: Move | null,
/**
 * The slides that you can make now: those that change the board. Empty for a watcher.
 */
open: Array<Direction>,
/**
 * A hint has been asked for and is yet to come.
 */
thinking: boolean,
/**
 * The suggested slide, until the next move.
 */
hint: Direction | null,
/**
 * 2048 has been made.
 */
won: boolean,
/**
 * No slide changes the board.
 */
stuck: boolean, over: boolean, };
