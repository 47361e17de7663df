// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "place", row: number, column: number, };

export type View = {
/**
 * Row by row: the seat that marked each cell.
 */
cells: Array<number | null>, you: number | null,
/**
 * Null once the game is over.
 */
turn: number | null, winner: number | null,
/**
 * The cell that was marked last.
 */
last: number | null,
/**
 * The cells that won, from end to end.
 */
line: Array<number> | null, };
