// Generated from the Rust types by `UPDATE_GENERATED=1 cargo test`.

export type Admission = { code: RoomCode, player_id: PlayerId, token: Token, };

export type Arg = number | string | Message;

export type BotModel = { id: string, name: string,
/**
 * Empty where a level makes no difference.
 */
levels: Array<Level>, };

export type BotModels = { models: Array<BotModel>, };

export type BotView = { model: string, level: Level,
/**
 * It is out of budget, or its provider is down.
 */
sits_out: boolean, };

export type Candidate = { game: string, votes: number, };

export type CanvasView = { id: number, writable: boolean, finished: boolean, };

export type ChatLine = { "kind": "said", player: PlayerId, name: string, text: string, reach: Reach, } | { "kind": "notice" } & Reason;

export type Command = { "type": "chat", text: string, } | { "type": "act", action: unknown, table?: number,
/**
 * Another of this device's seats than the one whose view it has.
 */
seat?: number, } | { "type": "take", seat: number, } | { "type": "resync", canvas?: number, } | { "type": "nonce", commitment: string, nonce: string, } | { "type": "add_seat", name: string, } | { "type": "watch", player: PlayerId, watching: boolean, } | { "type": "hand_over", player: PlayerId, } | { "type": "remove", player: PlayerId, reason?: string, block?: boolean, } | { "type": "leave" } | { "type": "configure" } & Configure | { "type": "add_bot", model?: string, level?: Level, } | { "type": "start" } | { "type": "pause", paused: boolean, table?: number, } | { "type": "stop", table?: number, } | { "type": "lobby" } | { "type": "queue", games: Array<string>, } | { "type": "poll", games?: Array<string>,
/**
 * Whether arcade games may be among those that suit it.
 */
arcade?: boolean, } | { "type": "vote", game: string, } | { "type": "next" } | { "type": "arcade", game: string, } | { "type": "award", winners: Array<PlayerId>, } | { "type": "night", stage: NightStage, } | { "type": "house" } & HouseChange | { "type": "rename", player: PlayerId, name: string, } | { "type": "mute", player: PlayerId, muted: boolean, } | { "type": "wipe", canvas: number, table?: number, };

export type Configure = { game?: string, settings?: Record<string, unknown>, level?: Level, max_players?: number, locked?: boolean, listed?: boolean, address?: string, };

export type Dilemma = { a: string, b: string, };

export type Entry = {
/**
 * What to type.
 */
key: string, name: string, about: string, };

export type GameCard = { id: string, name: string, kind: Kind, min_players: number, max_players: number, minutes: number, tagline: string,
/**
 * For the start screen of a game that opens with a banner.
 */
banner?: string, sharing: Sharing, computer: boolean,
/**
 * Whether the computer's level makes a difference.
 */
levels: boolean,
/**
 * Whether the host can add bots to it.
 */
bots: boolean,
/**
 * The JSON Schema of the settings. The list of all games leaves it out.
 */
settings?: unknown, };

export type Hold = "paused" | "too_few_players" | "passing" | "restored";

export type House = { family_filter: boolean,
/**
 * Only the host's lines and right guesses reach the others.
 */
guesses_only: boolean, hide_code: boolean,
/**
 * In percent: how long a second of room time lasts.
 */
timers: number, };

export type HouseChange = { family_filter?: boolean, guesses_only?: boolean, hide_code?: boolean, timers?: number, };

export type Kind = "drawing" | "classic" | "party" | "arcade";

export type Level = "easy" | "normal" | "hard";

export type Listing = { code: RoomCode, game: string, phase: string, host: string,
/**
 * How many are present.
 */
players: number, };

export type LiveCounts = { rooms: number, players: number, };

export type Lobby = { live: LiveCounts, rooms: Array<Listing>, };

export type Message = { key: string, args: { [key in string]: Arg }, };

export type NightStage = "over" | "on" | "new";

export type NightView = {
/**
 * How many games have counted.
 */
games: number,
/**
 * How many the recap has.
 */
drawings: number, standings: Array<Standing>, queue: Array<string>,
/**
 * Empty unless there is a vote.
 */
poll: Array<Candidate>,
/**
 * The arcade game that the room is playing round one screen.
 */
arcade?: string,
/**
 * The podium is showing.
 */
over: boolean, };

export type Outcome = {
/**
 * By seat.
 */
scores: Array<number>, winners: Array<number>,
/**
 * Ended from outside and not by its own rules.
 */
stopped: boolean, };

export type Output = { "type": "heading", text: string, } | { "type": "text", text: string, } | { "type": "board", lines: Array<string>, spoken: Array<string>, } | { "type": "list", entries: Array<Entry>, } | { "type": "refusal", text: string, } | { "type": "proof", text: string, } | { "type": "gap" } | { "type": "clear" } | { "type": "transcript", transcript: unknown, };

export type PackKind = "words" | "questions" | "open-questions" | "dilemmas";

export type PackReading = {
/**
 * Words, questions or dilemmas, by the kind that was asked for.
 */
entries: unknown[], skipped: Array<SkippedEntry>,
/**
 * What the reader had to assume.
 */
notes: Array<string>, };

export type PlayerId = string;

export type PlayerKind = "human" | "bot" | "agent";

export type PlayerPresence = "connected" | "reconnecting" | "away";

export type PlayerView = { id: PlayerId, name: string, kind: PlayerKind, score: number, presence: PlayerPresence,
/**
 * In the game on the table.
 */
seat: number | null,
/**
 * Whether a game that started now would seat them.
 */
plays_next: boolean,
/**
 * They chose to sit out.
 */
watching: boolean, muted?: boolean,
/**
 * For a bot that the host has added.
 */
bot?: BotView, };

export type Question = { question: string, answers: Array<string>,
/**
 * Indexes into `answers`, from 0.
 */
correct: Array<number>, explanation: string | null, seconds: number | null,
/**
 * A `data:` URI in a file; a room's picture id in a game's settings.
 */
picture?: string, };

export type Reach = "everyone" | "some" | "close" | "withheld";

export type Reason = { code: string, args: { [key in string]: Arg }, message: string, };

export type Recap = { standings: Array<Standing>, games: Array<RecapGame>, drawings: Array<RecapDrawing>, };

export type RecapDrawing = { table: number, canvas: number, artist: string, caption: string,
/**
 * In Base64.
 */
ops: string, };

export type RecapGame = { game: string,
/**
 * Their names.
 */
winners: Array<string>, };

export type RoomCode = string;

export type RoomSummary = { code: RoomCode, game: string, phase: string, players: Array<PlayerView>, locked: boolean, };

export type RoomView = { code: RoomCode, game: string, phase: string, host: PlayerId | null, players: Array<PlayerView>, locked: boolean, listed: boolean,
/**
 * Of the computer, where it fills a seat.
 */
level: Level, max_players: number,
/**
 * Whether the host would run a game that started now, and not play in it.
 */
moderated: boolean,
/**
 * A secret setting shows only its length.
 */
settings: Record<string, unknown>,
/**
 * The home page's address for guests.
 */
address: string,
/**
 * How many games the room has begun: the `number` of the last table.
 */
games_dealt: number,
/**
 * To the next game's seed. Null during a game.
 */
commitment: string | null,
/**
 * What the built-in bot cannot do under these settings, if one is in the room.
 */
bot_caveat?: Message,
/**
 * Left out while the host has set none of its rules.
 */
house?: House,
/**
 * Once there is a plan, or more than one player has points.
 */
night?: NightView, };

export type SeatView = { player: PlayerId, name: string, kind: PlayerKind, };

export type ServerMessage = { "type": "welcome", last_id: number, } | { "type": "state", now: number, state: State, } | { "type": "chat", reset: boolean, lines: Array<ChatLine>, } | { "type": "ok", id: number, link?: string, } | { "type": "refused", id: number | null, reason: Reason, } | { "type": "pong", now: number, } | { "type": "bye", reason: Reason, retry: boolean, };

export type Sharing = "never" | "open" | "passed";

export type SkippedEntry = { where: string, reason: string, };

export type Standing = { player: PlayerId, name: string, points: number, wins: number,
/**
 * Of the points, those from the last game.
 */
gained: number, };

export type State = { room: RoomView, you: You,
/**
 * Null in the lobby.
 */
table: TableView | null, };

export type TableView = {
/**
 * Counts the room's games.
 */
number: number,
/**
 * Of the stroke stream. It changes with each game, and whenever the room is loaded.
 */
epoch: number, seats: Array<SeatView>, view: unknown,
/**
 * Why room time stands still, if it does.
 */
hold: Hold | null,
/**
 * Those that this socket may read.
 */
canvases: Array<CanvasView>, commitment: string, binding: string,
/**
 * The hash of all events so far, in a game that hides no move.
 */
chain?: string,
/**
 * This and the outcome are null until the game is over.
 */
seed: string | null, outcome: Outcome | null, };

export type TextAnswer = {
/**
 * To send with the next request.
 */
token: Token, output: Array<Output>,
/**
 * To the seed of the next game.
 */
commitment: string,
/**
 * The commitment of the game that this line has started.
 */
dealt: string | null,
/**
 * The code of the language that the hub speaks.
 */
language: string,
/**
 * The player has quit. The next request starts a new visit, with the same saves.
 */
closed: boolean, };

export type TextRequest = {
/**
 * Without one, the hub shows what it is waiting for.
 */
line?: string,
/**
 * Mixed into a game that this line starts.
 */
nonce?: string, };

export type Token = string;

export type You = {
/**
 * This device's players. A watcher has none.
 */
players: Array<PlayerId>, host: boolean,
/**
 * Whether this device runs the game on the table without playing in it.
 */
moderator: boolean,
/**
 * Whose view this is.
 */
seat: number | null,
/**
 * The device must be handed to this seat, and has the public view until then.
 */
pass_to: number | null,
/**
 * This device's answer to the commitment.
 */
nonce: string | null,
/**
 * This device's choice in the vote on the next game.
 */
vote?: string,
/**
 * What the host can pick as the room's address.
 */
addresses: Array<string>, };
