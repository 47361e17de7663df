import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { Night } from "./support/night";
import { useServer } from "./support/setup";
import {
  connectFour,
  firstTurnsOfSketch,
  gomoku,
  sketch,
  slidingAgent,
  wouldYouRather,
} from "./support/tables";

const KILLS = Number(process.env.PARLOR_KILLS ?? 4);
const SEED = process.env.PARLOR_KILL_SEED ?? randomBytes(4).toString("hex");
const LONGEST_LIFE = 1_200;
const GAMES = ["sketch", "gomoku", "connect-four", "would-you-rather", "2048"];

const server = useServer("--no-rate-limits");

test(`${KILLS} kills in five games lose no acknowledged action (seed ${SEED})`, {
  timeout: 240_000 + KILLS * 10_000,
}, async () => {
  expect(KILLS, "PARLOR_KILLS").toBeGreaterThan(0);
  const night = new Night(server(), SEED);
  const tables = [sketch, firstTurnsOfSketch, gomoku, connectFour, wouldYouRather, slidingAgent];
  const plays = await Promise.all(tables.map((table) => table(night)));

  const killer = async () => {
    await expect.poll(() => GAMES.filter((game) => !night.counts[`moves in ${game}`])).toEqual([]);
    for (let kills = 0; kills < KILLS && !night.isOver; kills++) {
      await sleep(night.random("kills", LONGEST_LIFE));
      expect(await server().kill("SIGKILL"), "the exit status of a server that was running").toBeNull();
      await server().restart();
      night.count("kills");
    }
  };
  // The killer's end is the night's, and so is any fault.
  const endings = await Promise.allSettled(
    [killer, ...plays].map((run) => run().finally(() => (night.isOver = true))),
  );
  for (const ending of endings) if (ending.status === "rejected") throw ending.reason;
  await night.verifyTranscripts();

  expect(night.counts.kills).toBe(KILLS);
  expect(night.counts["transcripts verified"]).toBeGreaterThanOrEqual(GAMES.length);
  expect(server().output).not.toContain("ERROR");
  if (process.env.PARLOR_KILLS) console.table(Object.fromEntries(Object.entries(night.counts).sort()));
});
