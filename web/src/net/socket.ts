import { language } from "../lib/i18n";
import { api, type Refusal } from "./api";

const PING_EVERY = 8_000;
const ANSWER_WITHIN = 6_000;
/** A page that has just become visible may hold a socket that died while the phone slept. */
const ANSWER_ON_WAKING_WITHIN = 1_200;
const LONGEST_RETRY_DELAY = 2_500;

interface Listener {
  onFrame(data: string | ArrayBuffer): void;
  onLost(): void;
  /** The server answers requests, but no socket gets through to it. */
  onBlocked(explanation: string): void;
}

/** A WebSocket that notices when it is dead, and connects again until it is closed. */
export class LastingSocket {
  private socket?: WebSocket;
  private failures = 0;
  /** The server has answered a plain request since a socket last brought anything. */
  private isReachable = false;
  private timer?: number;
  private listening = new AbortController();

  constructor(
    private code: string,
    private token: string,
    private listener: Listener,
  ) {
    const wake = () => {
      if (document.hidden) return;
      if (this.socket?.readyState === WebSocket.OPEN)
        this.probe(ANSWER_ON_WAKING_WITHIN, () => this.reconnect());
      else this.reconnect();
    };
    document.addEventListener("visibilitychange", wake, this.listening);
    addEventListener("online", wake, this.listening);
    this.connect();
  }

  send(data: string | Uint8Array<ArrayBuffer>): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(data);
  }

  /** The server has let this socket in, so the next retry can be quick again. */
  welcomed(): void {
    this.failures = 0;
  }

  close(): void {
    this.listening.abort();
    this.drop();
  }

  private connect(): void {
    const url = new URL(`rooms/${this.code}/ws?lang=${language}`, document.baseURI);
    const socket = new WebSocket(url.href.replace(/^http/, "ws"), ["parlor.v1", `token.${this.token}`]);
    socket.binaryType = "arraybuffer";
    let isSilent = true;
    socket.onmessage = (event) => {
      this.isReachable = isSilent = false;
      this.after(PING_EVERY, () => this.probe(ANSWER_WITHIN, () => this.retry()));
      this.listener.onFrame(event.data);
    };
    socket.onclose = () => {
      if (isSilent) this.askWhy(url.href);
      this.retry();
    };
    this.socket = socket;
    this.after(ANSWER_WITHIN, () => this.retry());
  }

  /** A browser cannot read why an upgrade failed. One answer may be from a server that is just back. */
  private askWhy(url: string): void {
    api(url).catch(({ code, message }: Refusal) => {
      const wasReachable = this.isReachable;
      this.isReachable = code === "socket-expected";
      if (wasReachable && this.isReachable) this.listener.onBlocked(message);
    });
  }

  private probe(within: number, onSilence: () => void): void {
    this.send('{"type":"ping"}');
    this.after(within, onSilence);
  }

  private reconnect(): void {
    this.drop();
    this.listener.onLost();
    this.connect();
  }

  private retry(): void {
    this.drop();
    this.listener.onLost();
    // The jitter keeps a whole class from knocking at the same instant.
    const delay = Math.min(200 * 2 ** this.failures++, LONGEST_RETRY_DELAY);
    this.after(delay * (0.5 + Math.random() / 2), () => this.connect());
  }

  private drop(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private after(delay: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(action, delay);
  }
}
