import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { seatAgent } from "./support/agent";
import { BINARY } from "./support/server";
import { useServer } from "./support/setup";

const server = useServer("--no-rate-limits");
const MOST_MOVES = 40;
/** Their clocks would take a minute to end them. */
const TIMED = ["word-bomb", "charades", "relay"];

const catalogue = JSON.parse(execFileSync(BINARY, ["games", "--json"], { encoding: "utf8" }));
const games = catalogue.filter(({ kind }) => kind === "party");

test.for(games)(
  "agents play $id from its least players, and its transcript verifies",
  async ({ id, min_players }) => {
    const agents = [await seatAgent(server(), "create_room", { name: "Host", game: id })];
    while (agents.length < min_players)
      agents.push(
        await seatAgent(server(), "join_room", { name: `Guest ${agents.length}`, code: agents[0].code }),
      );
    let state = await agents[0].call("start_game");
    if (id === "word-bomb") await agents[0].until(({ phase }) => phase === "burning");
    for (
      let moves = 0;
      moves < (TIMED.includes(id) ? 4 : MOST_MOVES) && state.phase !== "finished";
      moves++
    ) {
      const states = await Promise.all(agents.map((agent) => agent.call("get_state")));
      // The players' moves come first, and then the host's.
      const awaited = states.findIndex(({ next }) => /^(It is your move|Call draw)/.test(next));
      const { actions, text, next } = states[Math.max(awaited, 0)];
      expect(text).not.toBe("");
      if (awaited < 0) expect(next).toMatch(/^You are the host/);
      state = await agents[Math.max(awaited, 0)].call("act", {
        action: awaited < 0 ? actions.at(-1) : actions[0],
      });
    }
    if (TIMED.includes(id)) state = await agents[0].call("end_game");
    expect(state.transcript.outcome.stopped).toBe(TIMED.includes(id));
    const file = join(server().data, `${id}.json`);
    writeFileSync(file, JSON.stringify(state.transcript));
    const verdict = execFileSync(BINARY, ["verify", file], { encoding: "utf8" });
    expect(verdict).toContain(id === "would-you-rather" ? "only totals" : `of ${id} replay`);
  },
);
