// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "dig", row: number, column: number, } | { "type": "flag", row: number, column: number, } | { "type": "unflag", row: number, column: number, };

export type Ending = { won: boolean,
/**
 * The bomb that was dug.
 */
exploded: number | null,
/**
 * The whole board, row by row: each square's number, and null for a bomb.
 */
board: Array<number | null>,
/**
 * From the first dig to the last, rounded up.
 */
seconds: number, };

export type Last = { "type": "dug", cell: number, opened: number, } | { "type": "flagged", cell: number, } | { "type": "unflagged", cell: number, };

export type View = { side: number,
/**
 * Row by row: the bombs around each open square, and null for a hidden one.
 */
cells: Array<number | null>, flags: Array<number>,
/**
 * How many bombs there are in all.
 */
bomb_count: number,
/**
 * How many safe squares are still hidden.
 */
safe_left: number,
/**
 * A safe square from which logic alone solves the board. Null once it is open.
 */
start: number | null, last: Last | null,
/**
 * Whether the viewer is the player, and the game goes on.
 */
your_turn: boolean,
/**
 * Null until the game is over.
 */
ending: Ending | null, };
