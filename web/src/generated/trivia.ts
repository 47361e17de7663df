// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "join", team: number, } | { "type": "answer", step?: number, choice: number, } | { "type": "write", step?: number, text: string, } | { "type": "wager", points: number, } | { "type": "reveal" } | { "type": "next", step?: number, } | { "type": "mark", team: number, up: boolean, } | { "type": "first", team?: number, } | { "type": "set_wager", team: number, points: number, };

export type Host = "screen" | "remote" | "player";

export type Key = {
/**
 * Places in `answers`.
 */
correct: Array<number>, texts: Array<string>, explanation: string | null, };

export type Mode = "teams" | "solo";

export type QuestionView = { text: string,
/**
 * Empty where the answer is to be written.
 */
answers: Array<string>,
/**
 * For `GET /rooms/:code/pictures/:id`.
 */
picture: string | null,
/**
 * In room time.
 */
ends_at: number | null, duration: number,
/**
 * Time is up, or every phone has answered.
 */
is_closed: boolean,
/**
 * After the reveal, and for a remote before it.
 */
key: Key | null, };

export type Round = "picture" | "speed" | "choice" | "final";

export type TeamView = {
/**
 * Null for one that goes by its colour: red, blue, yellow, green, purple and orange, in order.
 */
name: string | null,
/**
 * Its phones. The host marks a team that has none.
 */
seats: Array<number>, score: number,
/**
 * Before the round that is being played, or on the scoreboard and at the end has just been.
 */
score_before: number,
/**
 * For the question just revealed.
 */
points: number, has_answered: boolean,
/**
 * For its own phones, and for all after the reveal. `choice` is its place in `answers`.
 */
answer: string | null, choice: number | null,
/**
 * After the reveal.
 */
is_right: boolean | null, has_wagered: boolean,
/**
 * As `answer`. The host also sees those that they have set.
 */
wager: number | null, most_wager: number, };

export type View = { phase: "board" | "wager" | "question" | "revealed" | "finished", mode: Mode, host: Host,
/**
 * Whether this is the view of a host who does not play.
 */
is_moderator: boolean,
/**
 * This seat's own.
 */
team: number | null, step: number,
/**
 * The one being played, or on the scoreboard the next.
 */
round: Round, rounds: Array<Round>,
/**
 * Within the round, from 1.
 */
number: number, count: number, question: QuestionView | null, teams: Array<TeamView>,
/**
 * The teams that have answered by phone, the quickest first.
 */
buzzes: Array<number>,
/**
 * Who has the points of a speed question.
 */
first: number | null,
/**
 * At the end.
 */
winners: Array<number>, };
