import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request as plainRequest } from "node:http";
import { request as tlsRequest } from "node:https";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { expect, vi } from "vitest";
import { Server } from "./server";

const FOLDERS = [...(process.env.PATH?.split(delimiter) ?? []), "/usr/sbin"];
export const NGINX = FOLDERS.map((folder) => join(folder, "nginx")).find(existsSync);

/** Pairs of a text and what takes its place. */
type Edits = [string, string][];

function shipped(name: string, edits: Edits): string {
  const original = readFileSync(new URL(`../../../deploy/${name}`, import.meta.url), "utf8");
  return edits.reduce((text, [from, to]) => {
    expect(text, `deploy/${name}`).toContain(from);
    return text.replaceAll(from, to);
  }, original);
}

async function freePort(): Promise<number> {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** Parlor behind nginx, both set up by the files in deploy/, with this test's name, ports and certificate. */
export class ProxiedSite {
  server: Server;
  private folder = mkdtempSync(join(tmpdir(), "parlor-nginx-"));
  private nginx?: ChildProcess;
  private port = 0;

  static async open(edits: { nginx?: Edits; parlor?: Edits } = {}): Promise<ProxiedSite> {
    if (!NGINX) throw new Error("nginx is neither on PATH nor in /usr/sbin");
    const site = new ProxiedSite();
    try {
      site.makeCertificate();
      // nginx cannot pick a port itself, and another test may take ours before it does.
      while (!(await site.start(edits.parlor ?? [], edits.nginx ?? []))) await site.server.dispose();
    } catch (error) {
      await site.close();
      throw error;
    }
    return site;
  }

  get url(): string {
    return `https://127.0.0.1:${this.port}/games`;
  }

  /** For browsers, and in links. */
  get publicUrl(): string {
    return `https://parlor.test:${this.port}/games`;
  }

  /** Unlike Node's own, this trusts the certificate, and can call `from` another loopback address. */
  fetch = async (url, { method, headers, body, signal, from } = {}): Promise<Response> => {
    const request = (`${url}`.startsWith("https") ? tlsRequest : plainRequest)(url, {
      method,
      signal,
      headers: Object.fromEntries(new Headers(headers)),
      localAddress: from,
      ca: readFileSync(join(this.folder, "fullchain.pem")),
    });
    const [answer] = await once(request.end(body), "response");
    return new Response(Buffer.concat(await answer.toArray()), {
      status: answer.statusCode,
      headers: answer.headers,
    });
  };

  async close(): Promise<void> {
    if (this.nginx?.kill("SIGKILL")) await once(this.nginx, "exit");
    await this.server?.dispose();
    rmSync(this.folder, { recursive: true, force: true });
  }

  private makeCertificate(): void {
    const command = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=parlor.test
      -addext subjectAltName=DNS:parlor.test,IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem`;
    execFileSync("openssl", command.split(/\s+/), { cwd: this.folder, stdio: "pipe" });
  }

  /** False if the port was taken. */
  private async start(parlorEdits: Edits, nginxEdits: Edits): Promise<boolean> {
    this.port = await freePort();
    const settings = join(this.folder, "parlor.toml");
    writeFileSync(
      settings,
      shipped("parlor.toml", [["example.org", `parlor.test:${this.port}`], ...parlorEdits]),
    );
    this.server = await Server.start("--config", settings);

    const site = shipped("nginx.conf", [
      ["127.0.0.1:8787", `127.0.0.1:${this.server.port}`],
      ["listen 443", `listen 127.0.0.1:${this.port}`],
      ["listen [::]:443 ssl;", ""],
      ["/etc/letsencrypt/live/example.org", this.folder],
      ["example.org", "parlor.test"],
      ...nginxEdits,
    ]);
    const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (use) => `${use}_temp_path ${use};`,
    );
    const [config, pidFile] = ["nginx.conf", "nginx.pid"].map((name) => join(this.folder, name));
    writeFileSync(
      config,
      `daemon off; master_process off; pid ${pidFile}; error_log stderr; events {}
      http { access_log off; ${spools.join(" ")}\n${site} }`,
    );

    let [log, hasEnded] = ["", false];
    this.nginx = spawn(NGINX, ["-p", this.folder, "-c", config, "-e", "stderr"]);
    this.nginx.stderr.on("data", (chunk) => (log += chunk));
    this.nginx.on("close", () => (hasEnded = true));
    // It writes the file once it listens.
    await vi.waitUntil(() => hasEnded || existsSync(pidFile), 20_000);
    if (hasEnded && !log.includes("Address already in use")) throw new Error(`nginx ended: ${log}`);
    return !hasEnded;
  }
}
