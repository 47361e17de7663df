// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "write", text: string, answer?: string, } | { "type": "end", answer?: string, } | { "type": "pass" } | { "type": "read" };

export type Author = "grammar" | "model" | { "seat": number };

export type Chapter = "setup" | "trouble" | "turn" | "resolution";

export type Member = { name: string, role: Role,
/**
 * Dead, departed, eaten or lost.
 */
gone: boolean, };

export type Role = "person" | "creature" | "place" | "food" | "thing";

export type Sentence = { by: Author, text: string, };

export type View = { you: number | null,
/**
 * Who has the pen. Null once the tale is ending.
 */
turn: number | null, tale: Array<Sentence>,
/**
 * The language that the computer last wrote in.
 */
language: string,
/**
 * A model is being asked for the next sentence.
 */
thinking: boolean, over: boolean,
/**
 * The text face shows the whole tale, and not only its last sentences.
 */
whole: boolean, chapter: Chapter,
/**
 * The people, places and things so far, the latest first.
 */
cast: Array<Member>,
/**
 * Ways to begin the next sentence.
 */
starters: Array<string>, may_end: boolean, may_pass: boolean, most_characters: number,
/**
 * Seeds the grammar's choices.
 */
spark: number, };
