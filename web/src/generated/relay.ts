// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "done", step?: number, } | { "type": "caption", step?: number, text: string, } | { "type": "skip", step?: number, } | { "type": "absent", step?: number, } | { "type": "resume" } | { "type": "next", step?: number, };

export type Link = { "kind": "word", text: string, } | { "kind": "drawing", seat: number, canvas: number, } | { "kind": "caption", seat: number, text: string, };

export type Prompt = { "kind": "word", text: string, } | { "kind": "drawing", canvas: number, } | { "kind": "caption", text: string, };

export type Task = { prompt: Prompt,
/**
 * To draw on.
 */
canvas: number | null,
/**
 * As last handed in.
 */
caption: string | null, is_done: boolean, };

export type View = { phase: "working" | "showing" | "finished", step: number,
/**
 * From 1.
 */
turn: number, turns: number, turn_time: number,
/**
 * In room time, as is `closes_at`: the earlier end, once everyone here is done.
 */
ends_at: number | null, closes_at: number | null,
/**
 * The turn closes unless its one player, who is away, comes back.
 */
awaits_sleeper: boolean, full_palette: boolean, language: string,
/**
 * Of those with a task in this turn.
 */
busy: Array<number>, done: Array<number>,
/**
 * This seat's own.
 */
task: Task | null,
/**
 * The one being shown, from 1.
 */
chain: number, chain_count: number,
/**
 * Whether it has been shown to its end.
 */
is_whole: boolean,
/**
 * That chain so far; at the end, all of them.
 */
chains: Array<Array<Link>>, };
