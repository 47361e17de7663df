// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "set", word: string,
/**
 * Empty for none.
 */
clue: string, } | { "type": "guess", text: string, };

export type Guess = { by: number,
/**
 * A letter or a whole word.
 */
text: string,
/**
 * How many places it uncovered; 0 for a miss.
 */
count: number, };

export type Hint = { "category": string } | { "clue": string };

export type Stage = "setting" | "guessing" | "found" | "missed" | "abandoned";

export type View = { you: number | null, stage: Stage,
/**
 * Null where the computer hides the word.
 */
setter: number | null,
/**
 * They play as one team, and any of them may guess at any time.
 */
guessers: Array<number>, alphabet: string, hint: Hint | null,
/**
 * Null for a letter that has not been found.
 */
places: Array<string | null>, guesses: Array<Guess>, misses: number, last_miss: number,
/**
 * For the setter, and for all at the end. It has a letter for each place.
 */
word: string | null, };
