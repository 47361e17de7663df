import { once } from "node:events";
import { expect } from "vitest";
import WebSocket from "ws";

/** A player without a browser, speaking the protocol as its reference describes. */
export class Client {
  messages = [];
  closed = false;
  socket: WebSocket;
  private lastId = 0;

  constructor(url, code, token) {
    this.socket = new WebSocket(`${url.replace("http", "ws")}/rooms/${code}/ws`, [
      "parlor.v1",
      `token.${token}`,
    ]);
    this.socket.on("message", (data, isBinary) =>
      this.messages.push(isBinary ? { type: "binary", data } : JSON.parse(data)),
    );
    this.socket.on("close", () => (this.closed = true));
    this.socket.on("error", () => {});
  }

  /** Makes a room, or with a code joins one. */
  static async seat(server, name, code?, game?) {
    const admission = await (
      await server.post(code ? `/rooms/${code}/join` : "/rooms", { name, game })
    ).json();
    const client = Object.assign(new Client(server.url, admission.code, admission.token), { admission });
    await client.next("state");
    return client;
  }

  get state() {
    return this.messages.findLast(({ type }) => type === "state").state;
  }

  /** The first message of a type, from the `from`th message on. */
  async next(type, from = 0) {
    const find = () => this.messages.slice(from).find((message) => type.split("|").includes(message.type));
    while (!find()) await once(this.socket, "message", { signal: AbortSignal.timeout(20_000) });
    return find();
  }

  /** Returns the code of the refusal, or `ok`. */
  async sendRaw(data) {
    const answer = this.next("ok|refused|bye", this.messages.length);
    this.socket.send(data);
    return (await answer).reason?.code ?? "ok";
  }

  send(command) {
    return this.sendRaw(JSON.stringify({ id: ++this.lastId, ...command }));
  }

  async ok(command) {
    expect(await this.send(command)).toBe("ok");
  }
}

/** The status and the code of an answer over HTTP. */
export async function refusalOf(request) {
  const response = await request;
  return [response.status, (await response.json()).error?.code];
}

/** The game's views in a socket's frames. */
export const viewsIn = (frames) => frames.flatMap((frame) => JSON.parse(frame).state?.table?.view ?? []);
