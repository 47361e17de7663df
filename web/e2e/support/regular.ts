import { EventEmitter, once } from "node:events";
import WebSocket from "ws";
import { readFrame } from "./strokes";

const RETRY_AFTER = 20;
const PATIENCE = 60_000;

/** A player without a browser who reconnects, and sends an unanswered request again, as the page does. */
export class Regular {
  state;
  chat = [];
  /** The canvas that was last sent: `{epoch, canvas, ops}`. */
  picture;
  /** The codes of the `bye` messages so far. */
  byes: string[] = [];
  /** Requests that had no answer when the line broke: those found stored, and those sent again. */
  unanswered = { stored: 0, resent: 0 };
  isOnline = false;
  /** Called when the server has sent a whole canvas, as it does after each reconnect. */
  onSnapshot?: () => void;
  private socket: WebSocket;
  private changes = new EventEmitter();
  private lastAccepted = 0;
  private welcome?: { last_id: number };
  private request?: { id: number };
  private harmless?: string;
  private fault?: Error;
  private hasLeft = false;

  private constructor(
    private server,
    readonly admission,
  ) {}

  /** A new room with a player for each name, the host first. */
  static async gather(server, game: string, ...names: string[]): Promise<Regular[]> {
    const players: Regular[] = [];
    for (const name of names) {
      players.push(await Regular.join(server, players[0]?.admission.code, name, game));
    }
    return players;
  }

  /** Without a code, in a new room. */
  static async join(server, code: string | undefined, name: string, game?: string): Promise<Regular> {
    const path = code ? `/rooms/${code}/join` : "/rooms";
    const player = new Regular(server, await (await server.post(path, { name, game })).json());
    player.connect();
    await player.until(() => true);
    return player;
  }

  get view() {
    return this.state.table?.view;
  }

  /** Waits until it is connected and `holds`. */
  async until(holds: () => unknown): Promise<void> {
    for (;;) {
      if (this.fault) throw this.fault;
      if (this.isOnline && holds()) return;
      await once(this.changes, "change", { signal: AbortSignal.timeout(PATIENCE) }).catch(() =>
        this.fail(`waited in vain for ${holds} in ${JSON.stringify(this.state)}`),
      );
    }
  }

  /** Returns once the server has acknowledged the command, and throws on any refusal but a `harmless` one. */
  async ok(command, harmless?: string): Promise<void> {
    this.harmless = harmless;
    this.request = { id: this.lastAccepted + 1, ...command };
    if (this.isOnline) this.socket.send(JSON.stringify(this.request));
    await this.until(() => !this.request);
  }

  send(frame: Buffer): void {
    if (this.isOnline) this.socket.send(frame);
  }

  close(): void {
    this.hasLeft = true;
    this.socket.terminate();
  }

  private connect(): void {
    if (this.hasLeft) return;
    const { code, token } = this.admission;
    const url = `${this.server.url.replace("http", "ws")}/rooms/${code}/ws`;
    this.socket = new WebSocket(url, ["parlor.v1", `token.${token}`]);
    this.socket.on("message", (data: Buffer, isBinary) => {
      if (isBinary) this.receiveStrokes(readFrame(data));
      else this.receive(JSON.parse(`${data}`));
      this.changes.emit("change");
    });
    this.socket.on("error", () => {});
    this.socket.on("close", () => {
      this.isOnline = false;
      this.picture = undefined;
      setTimeout(() => this.connect(), RETRY_AFTER);
    });
  }

  private receive(message): void {
    switch (message.type) {
      case "welcome":
        this.welcome = message;
        break;
      case "state":
        this.state = message.state;
        if (this.welcome) this.resume(this.welcome.last_id);
        break;
      case "chat":
        this.chat = [...(message.reset ? [] : this.chat), ...message.lines];
        break;
      case "ok":
        this.accept(message.id);
        break;
      case "refused":
        if (message.reason.code === this.harmless) this.request = undefined;
        else this.fail(`was refused: ${message.reason.message} ${JSON.stringify(this.request)}`);
        break;
      case "bye":
        this.byes.push(message.reason.code);
        this.isOnline = false;
        if (!message.retry) this.fail(`was sent away: ${message.reason.message}`);
    }
  }

  private receiveStrokes({ isSnapshot, ...frame }): void {
    this.picture = isSnapshot ? frame : { ...frame, ops: Buffer.concat([this.picture.ops, frame.ops]) };
    if (isSnapshot) this.onSnapshot?.();
  }

  private resume(stored: number): void {
    this.welcome = undefined;
    this.isOnline = true;
    if (stored === this.request?.id) {
      this.unanswered.stored++;
      this.accept(stored);
    } else if (stored !== this.lastAccepted) {
      this.fail(`had request ${this.lastAccepted} acknowledged, and the server came back with ${stored}`);
    } else if (this.request) {
      this.unanswered.resent++;
      this.socket.send(JSON.stringify(this.request));
    }
  }

  private accept(id: number): void {
    this.lastAccepted = id;
    this.request = undefined;
  }

  private fail(what: string): void {
    this.fault ??= new Error(`${this.admission.player_id} in ${this.state?.room.game} ${what}`);
  }
}
