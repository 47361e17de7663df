import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { seatAgent } from "./support/agent";
import { fakeProvider } from "./support/provider";
import { BINARY } from "./support/server";
import { ownServer } from "./support/setup";

/** A server whose one model gives `replies` in turn, and then fails. */
async function serverWithModel(replies: string[], budget = 99) {
  const { url, calls } = await fakeProvider(() => replies.shift());
  const server = await ownServer("--no-rate-limits");
  const settings = `budgets.standard.all = ${budget}\nmodels = [{ id = "fake", url = "${url}", model = "m" }]`;
  writeFileSync(join(server.data, "parlor.toml"), settings);
  await server.kill("SIGKILL");
  await server.restart();
  const parlor = async (input: string, ...args: string[]) => {
    const running = promisify(execFile)(BINARY, args, { cwd: server.data });
    running.child.stdin.end(input);
    return (await running).stdout;
  };
  return { server, calls, parlor };
}

async function start(server, game) {
  const agent = await seatAgent(server, "create_room", { name: "Kit", game });
  const settled = () => agent.until(({ view }) => !view.thinking);
  await agent.call("start_game");
  await settled();
  return { ...agent, play: (args) => agent.call("act", args).then(settled) };
}

test("a model writes, answers and narrates, the games go on when it fails, and a replay needs none", async () => {
  const { server, calls, parlor } = await serverWithModel([
    "A quokka opened a bakery.",
    "Yes, and here is the secret.",
    JSON.stringify({ scene: ["The fog tastes of marzipan."] }),
  ]);
  const tale = await start(server, "sentence-builder");
  const twenty = await start(server, "twenty-questions");
  await twenty.play({ text: "is it alive" });
  const asked = await twenty.play({ text: 'does it "flurble}?' });
  expect(asked.view.questions_left).toBe(18);
  expect(JSON.stringify(asked)).not.toContain("here is the secret");
  expect(JSON.stringify(calls[1].messages[0])).not.toContain("flurble");
  const story = await start(server, "story");
  expect((await story.play({ action: { type: "begin" } })).text).toContain("marzipan");
  expect(calls).toHaveLength(3);

  const { view } = await tale.play({ text: "A walrus came in." });
  expect(view.tale.map(({ by }) => by)).toEqual(["model", { seat: 0 }, "grammar"]);
  expect(view.tale[2].text).toContain("walrus");
  expect((await twenty.play({ text: "does it wibble" })).view.questions_left).toBe(18);
  expect((await story.play({ text: "A" })).text).not.toContain("marzipan");

  const callsBefore = calls.length;
  for (const agent of [tale, twenty, story]) {
    writeFileSync(join(server.data, "game.json"), JSON.stringify((await agent.call("end_game")).transcript));
    expect(await parlor("", "verify", "game.json")).toContain("replay");
  }
  expect(calls).toHaveLength(callsBefore);
});

test("a terminal uses the model too, on the server's budget", async () => {
  const { server, calls, parlor } = await serverWithModel(["A quokka sang.", "A yak wept.", "Unasked."], 2);
  await start(server, "sentence-builder");
  const flags = ["--lang", "en", "--name", "Kit", "--data", server.data];
  const output = await parlor("A walrus came in.\n", "play", "sentence-builder", ...flags);
  expect(output).toContain("A yak wept.");
  expect(output).toMatch(/Narrator: .*walrus/);
  expect(calls).toHaveLength(2);
});
