// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "drop", column: number, };

export type View = {
/**
 * Six rows of seven, from the top: the seat whose disc is in each cell.
 */
cells: Array<number | null>, you: number | null,
/**
 * Null once the game is over.
 */
turn: number | null, winner: number | null,
/**
 * The cell where the last disc landed.
 */
last: number | null,
/**
 * Every four in a row, as its cells in order. The last disc may make several.
 */
lines: Array<[number, number, number, number]>, };
