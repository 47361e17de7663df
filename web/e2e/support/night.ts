import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { expect } from "vitest";
import { BINARY, type Server } from "./server";

/** What the rooms of one run of kills share: chance, the signal to go home, and the books. */
export class Night {
  isOver = false;
  counts: Record<string, number> = {};
  private draws = new Map<string, number>();
  private transcripts = [];

  constructor(
    readonly server: Server,
    private seed: string,
  ) {}

  /** A number below `limit`. Each stream is fixed by the seed, however the rooms interleave. */
  random(stream: string, limit: number): number {
    const draw = this.draws.get(stream) ?? 0;
    this.draws.set(stream, draw + 1);
    return createHash("sha256").update(`${this.seed} ${stream} ${draw}`).digest().readUInt32LE() % limit;
  }

  pick(stream: string, choices) {
    return choices[this.random(stream, choices.length)];
  }

  /** A player's pause between moves. */
  think(stream: string, longest = 12): Promise<void> {
    return sleep(this.random(stream, longest));
  }

  count(what: string, more = 1): void {
    this.counts[what] = (this.counts[what] ?? 0) + more;
  }

  /** Tries again for as long as the server is down. */
  async persist(request) {
    for (;;) {
      try {
        return await request();
      } catch (error) {
        if (!isOutage(error)) throw error;
        await sleep(20);
      }
    }
  }

  /**
   * The people's actions in a transcript must be the acknowledged ones: all, once each, and in order.
   * Where it has totals in their place, the table checks those.
   */
  audit(transcript, acknowledged: { by; action }[]): void {
    const recorded = transcript.actions.filter(
      ({ type, by }) => type === "action" && transcript.players[by.seat]?.kind !== "bot",
    );
    expect(recorded, transcript.game).toMatchObject(transcript.totals ? [] : acknowledged);
    this.count(transcript.outcome.stopped ? "games stopped by the host" : "games played out");
    this.transcripts.push(transcript);
  }

  async verifyTranscripts(): Promise<void> {
    const file = join(this.server.data, "transcript.json");
    for (const transcript of this.transcripts) {
      writeFileSync(file, JSON.stringify(transcript));
      expect((await promisify(execFile)(BINARY, ["verify", file])).stdout).toContain("The transcript agrees");
      this.count("transcripts verified");
    }
  }
}

/** How `fetch` fails when nothing listens, or the connection breaks. */
export const isOutage = (error) =>
  error instanceof TypeError && /fetch failed|terminated/.test(error.message);
