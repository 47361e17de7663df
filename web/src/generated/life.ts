// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "set", cells: Array<Place>, alive: boolean, } | { "type": "pattern", name: Pattern, } | { "type": "random" } | { "type": "clear" } | { "type": "step", count: number, };

export type Fate = { "type": "died", generation: number, } | { "type": "settled", since: number, } | { "type": "repeats", since: number, period: number, };

export type Pattern = "block" | "blinker" | "toad" | "beacon" | "glider" | "pentomino" | "spaceship" | "acorn" | "pulsar" | "pentadecathlon";

export type Place = { row: number, column: number, };

export type Shape = { name: Pattern, rows: Array<string>, };

export type View = {
/**
 * The board, with `#` for a live cell and `.` for a dead one.
 */
rows: Array<string>,
/**
 * Whether opposite edges touch.
 */
wrap: boolean,
/**
 * Steps since the last edit.
 */
generation: number,
/**
 * How many cells are alive.
 */
alive: number,
/**
 * Null until the board has died, settled or repeated since the last edit.
 */
fate: Fate | null,
/**
 * The most generations in a row that each brought a new board. It is the score.
 */
longest: number,
/**
 * Those that fit this board.
 */
patterns: Array<Shape>,
/**
 * Whether the viewer is the player, and the game goes on.
 */
your_turn: boolean, finished: boolean, };
