// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "choose", word: string, } | { "type": "guess", text: string, } | { "type": "pass" } | { "type": "skip" };

export type Ending = "all_guessed" | "time_up" | "drawer_gone" | "drawer_passed" | "rest_passed" | "skipped";

export type Mode = "free-for-all" | "teams" | "humans-vs-ai";

export type Picture = { canvas: number, drawer: number, word: string, };

export type RightGuess = { seat: number, points: number, };

export type Role = "drawer" | "guesser" | "spectator";

export type Slot = {
/**
 * Null for a letter that this viewer cannot see yet.
 */
text: string | null,
/**
 * False for a space or punctuation.
 */
letter: boolean,
/**
 * Whether the guessers can see it.
 */
out: boolean, };

export type View = { phase: "choosing" | "drawing" | "reveal" | "finished", role: Role, round: number, rounds: number,
/**
 * Counts the game's turns, from 1.
 */
turn: number, mode: Mode,
/**
 * Of the built-in words.
 */
language: string,
/**
 * Whether the words are from the host's own list.
 */
own_words: boolean, drawing_time: number, drawer: number | null, canvas: number | null,
/**
 * When this phase ends, in room time, and how long it lasts in all.
 */
ends_at: number, duration: number,
/**
 * For the drawer, while choosing.
 */
choices?: Array<string>,
/**
 * For the drawer and those who have guessed; at the reveal, for all.
 */
word?: string,
/**
 * The word with `_` for each hidden letter.
 */
hint?: string, slots: Array<Slot>, right_to_left: boolean, guessed: Array<RightGuess>, drawer_points: number, ending: Ending | null,
/**
 * By seat.
 */
scores: Array<number>,
/**
 * By seat: 0 or 1.
 */
teams: Array<number> | null, team_scores: [number, number] | null,
/**
 * Filled once the game is over.
 */
gallery: Array<Picture>, };
