import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { findProgram, freePort } from "./programs";
import { Server } from "./server";

const PROGRAM = findProgram("nats-server");

/** In CI the tests run regardless, and so fail without it. */
export const lacksNats = !PROGRAM && !process.env.CI;

/** One NATS server on loopback, for one test. */
export class Nats {
  private folder = mkdtempSync(join(tmpdir(), "parlor-nats-"));
  private process?: ChildProcess;
  private port = -1;

  private constructor(private flags: string[]) {}

  static async start(...flags: string[]): Promise<Nats> {
    const nats = new Nats(flags);
    onTestFinished(async () => {
      await nats.kill();
      rmSync(nats.folder, { recursive: true, force: true });
    });
    await nats.restart();
    return nats;
  }

  static async startThree(): Promise<Nats[]> {
    const routes = (await Promise.all([0, 1, 2].map(freePort))).map((port) => `nats://127.0.0.1:${port}`);
    const cluster = ["--cluster_name", "test", "--routes", routes.join(",")];
    return Promise.all(
      routes.map((route, n) => Nats.start("--name", `n${n}`, "--cluster", route, ...cluster)),
    );
  }

  get url(): string {
    return `nats://127.0.0.1:${this.port}`;
  }

  async restart(): Promise<void> {
    if (!PROGRAM) throw new Error("nats-server is neither on PATH nor in /usr/sbin");
    const flags = ["-js", "-a", "127.0.0.1", "-p", `${this.port}`, "-sd", this.folder, ...this.flags];
    const child = spawn(PROGRAM, flags);
    this.process = child;
    let log = "";
    this.port = await new Promise((resolve, reject) => {
      child.stderr.on("data", (chunk) => {
        log += chunk;
        const port = log.match(/client connections on 127\.0\.0\.1:(\d+)[\s\S]*Server is ready/)?.[1];
        if (port) resolve(Number(port));
      });
      child.on("close", () => reject(new Error(`nats-server ended: ${log}`)));
    });
  }

  async kill(): Promise<void> {
    const child = this.process;
    this.process = undefined;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }
}

export async function startNode(nats: { url: string }, ...flags: string[]): Promise<Server> {
  const node = await Server.start("--nats", nats.url, ...flags);
  onTestFinished(() => node.dispose());
  return node;
}

export const startNodes = (count: number, nats: { url: string }, ...flags: string[]) =>
  Promise.all(Array.from({ length: count }, () => startNode(nats, ...flags)));

/** A load balancer that gives each connection to the next node that is running. */
export async function balance(nodes: Server[]) {
  const sockets = new Set<Socket>();
  let turn = 0;
  const balancer = createServer({ noDelay: true }, (client) => {
    const running = nodes.filter(({ pid }) => pid);
    const node = connect({ port: running[turn++ % running.length].port, host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [
      [client, node],
      [node, client],
    ]) {
      sockets.add(from);
      from.on("error", () => to.destroy()).pipe(to);
    }
  });
  await once(balancer.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    balancer.close();
    for (const socket of sockets) socket.destroy();
  });
  const url = `http://127.0.0.1:${(balancer.address() as AddressInfo).port}`;
  return { url, data: nodes[0].data, post: Server.prototype.post };
}
