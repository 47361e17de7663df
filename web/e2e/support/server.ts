import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");

export const BINARY = process.env.PARLOR_BINARY ?? join(TARGET, "debug", "parlor");

/** The real program, on loopback, with a data folder of its own. */
export class Server {
  readonly data = mkdtempSync(join(tmpdir(), "parlor-"));
  port = 0;
  /** All that it has printed. */
  output = "";
  /** A command that sets something up and then becomes the server, such as `prlimit --fsize=0`. */
  launcher: string[] = [];
  private process?: ChildProcess;

  private constructor(private flags: string[]) {}

  static async start(...flags: string[]): Promise<Server> {
    const server = new Server(flags);
    await server.restart();
    return server;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** The same server under a made-up name, which browsers do not treat as a secure context. */
  get insecureUrl(): string {
    return `http://parlor.test:${this.port}`;
  }

  get pid(): number | undefined {
    return this.process?.pid;
  }

  /** Starts it, on the same port and data as before. */
  async restart(): Promise<void> {
    const flags = ["--bind", "127.0.0.1", "--port", `${this.port}`, "--data", this.data, ...this.flags];
    const [program = BINARY, ...args] = [...this.launcher, BINARY, "serve", ...flags];
    const child = spawn(program, args, { cwd: this.data });
    this.process = child;
    const before = this.output.length;
    this.port = await new Promise((resolve, reject) => {
      const read = (chunk: Buffer) => {
        this.output += chunk;
        const port = this.output.slice(before).match(/Listening on 127\.0\.0\.1:(\d+)/)?.[1];
        if (port) resolve(Number(port));
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child.on("error", reject);
      child.on("close", (status) =>
        reject(new Error(`The server ended with status ${status}: ${this.output.slice(before)}`)),
      );
    });
  }

  /** Returns the exit status, if it ended by itself. */
  async kill(signal: NodeJS.Signals): Promise<number | null | undefined> {
    const child = this.process;
    this.process = undefined;
    if (child?.kill(signal)) await once(child, "exit");
    return child?.exitCode;
  }

  async dispose(): Promise<void> {
    await this.kill("SIGKILL");
    rmSync(this.data, { recursive: true, force: true });
  }

  async metric(name: string): Promise<number> {
    const text = await (await fetch(`${this.url}/metrics`)).text();
    return Number(text.match(new RegExp(`^parlor_${name} (\\d+)`, "m"))?.[1]);
  }

  post(path: string, body: unknown, headers: Record<string, string> = {}): Promise<Response> {
    return fetch(this.url + path, { method: "POST", body: JSON.stringify(body), headers });
  }
}
