import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

/** A loopback TCP relay in front of the server, which keeps every byte that the server sends. */
export class Wiretap {
  private chunks: Buffer[][] = [];
  private sockets = new Set<Socket>();
  private blocked = false;
  private relay = createServer((near) => this.accept(near));

  private constructor(private serverPort: number) {}

  static async open(serverPort: number): Promise<Wiretap> {
    const tap = new Wiretap(serverPort);
    await once(tap.relay.listen(0, "127.0.0.1"), "listening");
    return tap;
  }

  /** Not a secure context, as on a home network. */
  get url(): string {
    return `http://parlor.test:${(this.relay.address() as AddressInfo).port}`;
  }

  /** Headers, pages and socket frames, one connection after another. */
  received(): Buffer {
    return Buffer.concat(this.chunks.flat());
  }

  /** Cuts every connection and refuses new ones, or lets them through again. */
  block(blocked: boolean): void {
    this.blocked = blocked;
    if (blocked) for (const socket of this.sockets) socket.destroy();
  }

  close(): void {
    this.block(true);
    this.relay.close();
  }

  private accept(near: Socket): void {
    if (this.blocked) {
      near.destroy();
      return;
    }
    const far = connect(this.serverPort, "127.0.0.1");
    const chunks: Buffer[] = [];
    this.chunks.push(chunks);
    far.on("data", (chunk: Buffer) => chunks.push(chunk));
    for (const socket of [near, far]) {
      this.sockets.add(socket.setNoDelay());
      socket.on("error", () => near.destroy() && far.destroy());
    }
    near.pipe(far).pipe(near);
  }
}
