import { check, type Findings, type Transcript } from "../fair/check";
import type { Seen } from "../fair/witness";
import type { Output, TextAnswer } from "../generated/protocol";
import { randomHex } from "../lib/random";
import { recall, remember } from "../lib/storage";
import { Value } from "../lib/value";
import { api, messageOf, Refusal } from "../net/api";

const EXCHANGES_KEPT = 40;

export type Shown =
  Exclude<Output, { type: "transcript" }> | { type: "report"; transcript: Transcript; findings: Findings };

/** A typed line and the hub's answer. */
export interface Exchange {
  key: number;
  typed?: string;
  shown: Shown[];
}

/** This browser's visit to the text hub, which the server keeps under a token. */
export class Conversation {
  readonly exchanges = new Value<Exchange[]>([]);
  /** The hub asks for its own, which may not be the page's. */
  language?: string;
  readonly closed = new Value(false);
  private count = 0;
  /** By commitment, for the games that this page has started. */
  private seen = new Map<string, Seen>();
  private queue: Promise<unknown> = Promise.resolve();

  /** Lines go one at a time, in order. Resolves to whether the hub has had this one. */
  send(line?: string): Promise<boolean> {
    const sent = this.queue.then(() => this.exchange(line));
    this.queue = sent;
    return sent;
  }

  private async exchange(line?: string): Promise<boolean> {
    const nonce = randomHex();
    // It is shared with other tabs, and forgotten until the answer, since a lost one may have dealt a game.
    const promised = recall<string>("text-commitment");
    remember("text-commitment", "");
    try {
      const answer = await api<TextAnswer>("api/text", { line, nonce }, recall("text-token"));
      remember("text-token", answer.token);
      if (answer.dealt) this.seen.set(answer.dealt, { promised, nonce });
      remember("text-commitment", answer.commitment);
      this.language = answer.language;
      this.closed.set(answer.closed);
      this.add(line, answer.output);
      return true;
    } catch (error) {
      if (error instanceof Refusal && error.code === "text-damaged") remember("text-token", "");
      this.add(line, [{ type: "refusal", text: messageOf(error) }]);
      return false;
    }
  }

  private add(typed: string | undefined, output: Output[]): void {
    const cleared = output.findLastIndex(({ type }) => type === "clear");
    const shown = output.slice(cleared + 1).map((one): Shown => {
      if (one.type !== "transcript") return one;
      const transcript = one.transcript as Transcript;
      return {
        type: "report",
        transcript,
        findings: check(transcript, this.seen.get(transcript.commitment) ?? {}),
      };
    });
    const key = this.count++;
    const all = cleared < 0 ? [...this.exchanges.get(), { key, typed, shown }] : [{ key, shown }];
    this.exchanges.set(all.slice(-EXCHANGES_KEPT));
  }
}
