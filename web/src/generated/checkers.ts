// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "move", from: Square, to: Square, };

export type Ending = "no_pieces" | "blocked" | "no_progress" | "gave_up";

export type Move = { from: number, to: number,
/**
 * The cell that is jumped over.
 */
takes: number | null, };

export type Piece = { seat: number,
/**
 * False for a man.
 */
king: boolean, };

export type Played = { seat: number, from: number, to: number,
/**
 * The piece that stood half way.
 */
taken: Piece | null,
/**
 * The move made a king.
 */
crowned: boolean, };

export type Square = { row: number, column: number, };

export type View = {
/**
 * Row by row, four to a row. Seat 0's men move towards row 0, and seat 1's away from it.
 */
cells: Array<Piece | null>, you: number | null,
/**
 * Null once the game is over.
 */
turn: number | null,
/**
 * The legal moves of the seat to move. If one is a capture, all are.
 */
moves: Array<Move>,
/**
 * The game is drawn when this reaches 0. A capture, or a move by a man, puts it back to 16.
 */
moves_to_draw: number, last: Played | null, winner: number | null, ending: Ending | null, };
