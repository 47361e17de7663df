import { witness } from "../fair/witness";
import type { ChatLine, Command, Reason, ServerMessage, State } from "../generated/protocol";
import { t } from "../lib/i18n";
import { randomHex } from "../lib/random";
import { Value } from "../lib/value";
import { LastingSocket } from "./socket";
import { StrokeStream } from "./strokes";

const MOST_REQUEST_BYTES = 1_000_000;
const CHAT_LINES_KEPT = 200;

export interface Answer {
  refusal?: Reason;
  link?: string;
}

interface Request {
  command: Command;
  /** Given when it is first sent, and kept when it is sent again. */
  id?: number;
  resolve(answer: Answer): void;
}

/** One device's line to one room: the latest state, the chat, the canvases, and requests. */
export class Connection {
  readonly state = new Value<State | undefined>(undefined);
  readonly chat = new Value<(ChatLine & { key: number; isOld: boolean })[]>([]);
  readonly online = new Value(false);
  /** Why it is offline, where that is known. */
  readonly obstacle = new Value<string | undefined>(undefined);
  /** Why the server has closed the line for good. */
  readonly ending = new Value<Reason | undefined>(undefined);
  /** The latest refusal that answers no request. */
  readonly trouble = new Value<Reason | undefined>(undefined);
  readonly strokes: StrokeStream;

  private socket: LastingSocket;
  private requests: Request[] = [];
  private lastId = 0;
  private lineCount = 0;
  /** The number of the last game that was sent a nonce. */
  private answeredTable = 0;
  private clock = { roomTime: 0, readAt: 0 };

  constructor(
    private code: string,
    readonly token: string,
  ) {
    this.socket = new LastingSocket(code, token, {
      onFrame: (data) =>
        typeof data === "string" ? this.receive(JSON.parse(data)) : this.strokes.receive(data),
      onLost: () => {
        this.setClock(this.now());
        this.online.set(false);
        this.strokes.interrupt();
      },
      onBlocked: (explanation) => this.obstacle.set(explanation),
    });
    this.strokes = new StrokeStream({
      send: (frame) => this.socket.send(frame),
      fetch: (canvas) => this.request({ type: "resync", canvas }),
    });
  }

  /** Room time. It counts on from the server's last word, and never reads the device's date. */
  now(): number {
    const running = this.online.get() && !this.state.get()?.table?.hold;
    return this.clock.roomTime + (running ? (performance.now() - this.clock.readAt) / this.stretch() : 0);
  }

  /** How many seconds one of room time lasts, which is more where the host wants longer timers. */
  stretch(): number {
    return (this.state.get()?.room.house?.timers ?? 100) / 100;
  }

  /** Sends a command, again after a reconnect if need be. The server counts it once. */
  request(command: Command): Promise<Answer> {
    // The server could not tell which request it refused, and it would be sent again for ever.
    if (new Blob([JSON.stringify(command)]).size > MOST_REQUEST_BYTES) {
      return Promise.resolve({ refusal: { code: "message-too-large", args: {}, message: t("too-large") } });
    }
    return new Promise((resolve) => {
      const request = { command, resolve };
      this.requests.push(request);
      if (this.online.get()) this.send(request);
    });
  }

  close(): void {
    this.socket.close();
  }

  private send(request: Request): void {
    request.id ??= ++this.lastId;
    this.socket.send(JSON.stringify({ ...request.command, id: request.id }));
  }

  private answer(matches: (id: number) => boolean, answer: Answer): void {
    const answered = this.requests.filter(({ id }) => id !== undefined && matches(id));
    this.requests = this.requests.filter((request) => !answered.includes(request));
    for (const request of answered) request.resolve(answer);
  }

  private setClock(roomTime: number): void {
    this.clock = { roomTime, readAt: performance.now() };
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        this.socket.welcomed();
        this.obstacle.set(undefined);
        this.setClock(this.now());
        this.lastId = Math.max(this.lastId, message.last_id);
        this.answer((id) => id <= message.last_id, {});
        this.online.set(true);
        for (const request of this.requests) this.send(request);
        break;
      case "state":
        this.setClock(message.now);
        this.strokes.follow(message.state.table);
        this.noteHashes(message.state);
        this.answerCommitment(message.state);
        this.state.set(message.state);
        break;
      case "pong":
        this.setClock(message.now);
        break;
      case "chat": {
        const lines = message.lines.map((line) => ({ ...line, key: this.lineCount++, isOld: message.reset }));
        this.chat.set([...(message.reset ? [] : this.chat.get()), ...lines].slice(-CHAT_LINES_KEPT));
        break;
      }
      case "ok":
        this.noteAccepted(this.requests.find(({ id }) => id === message.id)?.command);
        this.answer((id) => id === message.id, { link: message.link });
        break;
      case "refused":
        if (message.id === null) this.refusedWithoutId(message.reason);
        else this.answer((id) => id === message.id, { refusal: message.reason });
        break;
      case "bye":
        if (message.retry) {
          if (this.online.get()) this.trouble.set(message.reason);
          this.obstacle.set(message.reason.message);
        } else {
          this.close();
          this.ending.set(message.reason);
        }
    }
  }

  /** Only strokes travel without an id. That one came late or out of step is nothing to tell a player. */
  private refusedWithoutId(reason: Reason): void {
    this.strokes.refused();
    if (!["draw-late", "draw-gap", "draw-repeated"].includes(reason.code)) this.trouble.set(reason);
  }

  private noteHashes({ room, table }: State): void {
    if (room.commitment) witness(this.code, room.games_dealt + 1, { promised: room.commitment });
    if (!table || table.outcome) return;
    const { number, commitment, binding, chain } = table;
    witness(this.code, number, { commitment, binding, chains: chain ? [chain] : [] });
  }

  private noteAccepted(command?: Command): void {
    if (command?.type === "act" && command.table)
      witness(this.code, command.table, { moves: [command.action] });
    if (command?.type === "nonce") witness(this.code, this.answeredTable, { nonce: command.nonce });
  }

  /** Mixes this device's own chance into the next game, so that the server cannot pick its seed. */
  private answerCommitment({ room: { commitment, games_dealt }, you }: State): void {
    if (!commitment || this.answeredTable > games_dealt || you.nonce || !you.players.length) return;
    this.answeredTable = games_dealt + 1;
    this.request({ type: "nonce", commitment, nonce: randomHex() });
  }
}
