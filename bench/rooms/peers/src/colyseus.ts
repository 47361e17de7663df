/** A minimal drawing room on Colyseus. Strokes are raw bytes under a numeric type, which skips MessagePack. */

import { type Client, Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Drawing } from "./drawing.js";
import { BACKLOG, HOST, PORT, server } from "./http.js";

const STROKES = 0;
const GUESS = 1;
const TURN = 2;

class SketchRoom extends Room {
  #drawing = new Drawing();

  override onCreate(): void {
    // The room has no state to patch.
    this.setPatchRate(null);
    // The log must outlive an overload that drops every client.
    this.autoDispose = false;

    this.onMessage(STROKES, (client, frame: Buffer) => {
      if (this.#drawing.append(frame)) this.broadcast(STROKES, frame, { except: client });
    });
    this.onMessage(GUESS, (client, text: string) => this.broadcast(GUESS, [client.sessionId, text]));
    this.onMessage(TURN, () => {
      this.#drawing = this.#drawing.next();
      this.broadcast(STROKES, this.#drawing.snapshot());
    });
  }

  override onJoin(client: Client): void {
    client.sendBytes(STROKES, this.#drawing.snapshot());
  }
}

// Pings come as seldom as Socket.IO's, and not every 3 seconds.
const transport = new WebSocketTransport({ server, perMessageDeflate: false, pingInterval: 25_000 });
const colyseus = new Server({ transport, greet: false });
colyseus.define("sketch", SketchRoom);
await colyseus.listen(PORT, HOST, BACKLOG);
