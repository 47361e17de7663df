// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "play", word: string,
/**
 * The server fills this in: the word as a dictionary has it, if there is one to ask.
 */
entry?: string, } | { "type": "pass" } | { "type": "give_up" };

export type Link = { by: number, word: string,
/**
 * False where no dictionary could be asked.
 */
checked: boolean, };

export type View = { you: number | null,
/**
 * The language of the words.
 */
language: string, chain: Array<Link>,
/**
 * The capitals that the next word may start with: none for any, and a second after a rare one.
 */
letters: Array<string>,
/**
 * Null once the game is over.
 */
turn: number | null,
/**
 * By seat; 0 for one that is out.
 */
lives: Array<number>,
/**
 * Who has just passed or given up, if that was the last move.
 */
stuck: number | null,
/**
 * Empty until the game is over.
 */
winners: Array<number>, };
