// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "switch", seat: number, } | { "type": "go" } | { "type": "got", step?: number, } | { "type": "skip", step?: number, } | { "type": "guess", text: string, } | { "type": "correct", card: number, got: boolean, } | { "type": "next", step?: number, };

export type Card = { word: string, got: boolean, };

export type View = { phase: "ready" | "acting" | "review" | "finished", role: "actor" | "guesser" | "spectator", seat: number | null, step: number,
/**
 * From 1.
 */
round: number, rounds: number,
/**
 * Whose turn it is: 0 for A and 1 for B.
 */
team: number, actor: number,
/**
 * By seat.
 */
teams: Array<number>,
/**
 * With this turn's points so far.
 */
totals: [number, number],
/**
 * For the actor alone.
 */
word: string | null,
/**
 * In room time.
 */
ends_at: number | null, turn_time: number,
/**
 * This turn's words so far.
 */
cards: Array<Card>,
/**
 * Whether the host can still change the teams.
 */
can_switch: boolean, };
