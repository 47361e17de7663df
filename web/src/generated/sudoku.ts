// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "place", row: number, column: number, digit: number, } | { "type": "erase", row: number, column: number, } | { "type": "hint" };

export type Group = { kind: GroupKind,
/**
 * From 0. Boxes go row by row.
 */
index: number, };

export type GroupKind = "row" | "column" | "box";

export type Last = { "type": "placed", cell: number, digit: number, } | { "type": "erased", cell: number, } | { "type": "found_wrong", cell: number, digit: number, } | { "type": "erased_wrong", cell: number, digit: number, } | { "type": "explained" } & Step;

export type Reason = { "type": "last_blank", group: Group, } | { "type": "only_place", group: Group, } | { "type": "only_digit" };

export type Step = { cell: number, digit: number, reason: Reason,
/**
 * The filled squares that the reason rests on.
 */
because: Array<number>, };

export type View = {
/**
 * Row by row: each square's digit, and null for a blank.
 */
cells: [number | null, number | null, number | null, number | null, number | null, number | null, number | null, number | null, number | null, number | null, number | null, number | null, number | null, number | null, number | null, number | null],
/**
 * The squares that came with the puzzle, and cannot be changed.
 */
givens: Array<number>,
/**
 * A square whose digit a hint has found wrong.
 */
wrong: number | null,
/**
 * How many hints were used.
 */
hints: number, last: Last | null,
/**
 * Whether the viewer is the player, and the game goes on.
 */
your_turn: boolean, solved: boolean,
/**
 * Row by row. Null until the game is over.
 */
solution: Array<number> | null, };
