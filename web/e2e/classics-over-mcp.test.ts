import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { seatAgent } from "./support/agent";
import { BINARY } from "./support/server";
import { useServer } from "./support/setup";

const server = useServer("--no-rate-limits");
const MOST_MOVES = 30;

const catalogue = JSON.parse(execFileSync(BINARY, ["games", "--json"], { encoding: "utf8" }));
const classics = catalogue.filter(({ kind }) => kind === "classic");

test.for(classics)("agents play $id, and its transcript verifies", async ({ id, min_players }) => {
  const agents = [await seatAgent(server(), "create_room", { name: "One", game: id })];
  if (min_players > 1)
    agents.push(await seatAgent(server(), "join_room", { name: "Two", code: agents[0].code }));
  let state = await agents[0].call("start_game");
  for (let moves = 0; moves < MOST_MOVES && state.phase !== "finished"; moves++) {
    const states = await Promise.all(agents.map((agent) => agent.call("get_state")));
    const mover = states.findIndex(({ next }) => next.startsWith("It is your move"));
    const { actions, text } = states[mover];
    expect(text).not.toBe("");
    if (!moves)
      expect(await agents[mover].refusal("act", { text: "zzz!?".repeat(150) })).not.toBe("accepted");
    // A sentence of one's own cannot be listed.
    const mustWrite = id === "sentence-builder" && moves < 4;
    const move = mustWrite ? { text: "A fox came by." } : { action: actions[(moves * 7) % actions.length] };
    state = await agents[mover].call("act", move);
  }
  if (state.phase !== "finished") state = await agents[0].call("end_game");
  const file = join(server().data, `${id}.json`);
  writeFileSync(file, JSON.stringify(state.transcript));
  expect(execFileSync(BINARY, ["verify", file], { encoding: "utf8" })).toContain(`of ${id} replay`);
});
