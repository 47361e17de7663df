// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "ask", text: string, } | { "type": "give_up" };

export type Answer = "no" | "maybe" | "yes";

export type Aside = { question: string,
/**
 * The place in `asked` of the same question. Null if it could not be answered.
 */
repeats: number | null, };

export type Exchange = {
/**
 * As it was typed.
 */
question: string,
/**
 * How it was understood. Null where a language model answered.
 */
reading: string | null, answer: Answer, };

export type View = { you: number | null,
/**
 * Questions are read and shown in this language.
 */
language: string,
/**
 * At 0, one last guess is left.
 */
questions_left: number, asked: Array<Exchange>,
/**
 * The latest question, if it is not in `asked`.
 */
aside: Aside | null,
/**
 * How many questions have been put, free ones included.
 */
turns: number,
/**
 * The question that a language model is answering.
 */
thinking: string | null,
/**
 * How many things fit the table's answers so far.
 */
candidates: number,
/**
 * Questions that can be answered. They follow from the answers so far, and not from the secret.
 */
suggestions: Array<string>,
/**
 * Likewise, once few things fit.
 */
guesses: Array<string>,
/**
 * Null until the game is over.
 */
secret: string | null, found: boolean, };
