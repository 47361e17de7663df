// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Action = { "type": "choose", key: string, } | { "type": "say", text: string,
/**
 * The keys that it was read as. The game fills this in.
 */
read: Array<string>, } | { "type": "skip" } | { "type": "begin" } | { "type": "open", page: Page, } | { "type": "return" } | { "type": "difficulty", level: Level, } | { "type": "save" } | { "type": "rewind" };

export type Arg = number | string | Message;

export type Board = { page: Page, sections: Array<Section>, };

export type Choice = { key: string, label: Message,
/**
 * Such as `go`, `talk` or `try`; for an opening question, the answer's name.
 */
kind: string, skill: Skill | null, odds: Odds | null,
/**
 * Where it leads, if it is a journey.
 */
place: number | null, };

export type Entry = { name: Message, tag: Message | null, details: Array<Message>,
/**
 * From 0 to 100.
 */
meter: number | null,
/**
 * False, dead, failed or ruled out. The tag says which.
 */
struck: boolean, };

export type Errand = { title: string, place: string, due: number | null, };

export type Fit = "fits" | "cleared" | "unknown";

export type Genre = "fantasy" | "space" | "noir" | "horror";

export type Level = "easy" | "normal" | "hard";

export type Message = { key: string, args: { [key in string]: Arg }, };

export type Mood = "good" | "bad" | "found" | "plain";

export type Note = { mood: Mood, text: Message, };

export type Odds = "poor" | "even" | "good";

export type Page = "character" | "missions" | "lore" | "relations" | "world" | "discoveries" | "settings" | "more";

export type Question = "genre" | "tone" | "themes" | "avoid" | "name" | "calling";

export type Section = { title: Message, entries: Array<Entry>, };

export type Skill = "might" | "stealth" | "charm" | "insight" | "learning" | "craft";

export type Spot = { place: number, name: string,
/**
 * Its eighth of the circle around the inn, which has none.
 */
bearing: number | null, visited: boolean, wanted: boolean,
/**
 * Known once it has been visited.
 */
roads: Array<number>, };

export type Surroundings = { genre: Genre, place: string, at: number, day: number, days: number, health: number, most_health: number, money: number, missions: Array<Errand>, map: Array<Spot>,
/**
 * Empty until the suspects are named.
 */
suspects: Array<Suspect>, };

export type Suspect = { name: string, fit: Fit,
/**
 * Whether each mark matches its clue, where both are known.
 */
matches: Array<boolean | null>, };

export type View = {
/**
 * Whether this viewer can act.
 */
playing: boolean,
/**
 * Goes up with each new page.
 */
step: number, name: string,
/**
 * The opening question that is being asked.
 */
question: Question | null, asides: Array<Message>, scene: Array<string>,
/**
 * The language of `scene`.
 */
language: string,
/**
 * What the last turn changed.
 */
notes: Array<Note>, surroundings: Surroundings | null, choices: Array<Choice>,
/**
 * Legal, but not put forward.
 */
more: Array<Choice>, board: Board | null, level: Level,
/**
 * A model is writing, and nothing can be done until it has.
 */
thinking: boolean,
/**
 * The ending, or why the story was lost.
 */
headline: Message | null, over: boolean,
/**
 * The lore that was never found, once a lost story is given up.
 */
missed: Section | null, };
