import { execFileSync } from "node:child_process";
import { describe, expect, onTestFinished, test } from "vitest";
import { joinRoom, say } from "./support/actions";
import { seatAgent } from "./support/agent";
import { PHONE } from "./support/browser";
import { BLACK, colorAt } from "./support/reading";
import { Regular } from "./support/regular";
import { useDevices, useServer } from "./support/setup";
import { appendFrame, DASH_BYTES, dash } from "./support/strokes";

const server = useServer();
const devices = useDevices();

async function gather(game, ...names) {
  const players = await Regular.gather(server(), game, ...names);
  for (const player of players) onTestFinished(() => player.close());
  return players;
}

/** A game of Sketch in which the first of two players draws, with a third on a phone. */
async function startSketch() {
  const [drawer, reader] = await gather("sketch", "Drawer", "Reader");
  const page = await devices().open(PHONE);
  await joinRoom(page, `${server().insecureUrl}/room/${drawer.admission.code}`, "Phone");
  await drawer.ok({ type: "start" });
  await drawer.ok({ type: "act", action: { type: "choose", word: drawer.view.choices[0] } });
  await page.locator(".picture").waitFor();
  return { drawer, reader, page };
}

test("SIGTERM saves the very last strokes, and a page comes back by itself", async () => {
  const { drawer, reader, page } = await startSketch();
  const { epoch } = drawer.state.table;
  const ops = [dash(100, 100), dash(100, 200), dash(100, 300)];
  for (const [index, op] of ops.entries()) drawer.send(appendFrame(epoch, drawer.view.canvas, index, op));
  await reader.until(() => reader.picture?.ops.length === ops.length * DASH_BYTES);
  expect(await server().kill("SIGTERM")).toBe(0);
  await page.locator(".offline").waitFor();

  await server().restart();
  await reader.until(() => reader.picture?.epoch > epoch);
  expect(reader.picture.ops).toEqual(Buffer.concat(ops));
  await page.locator(".offline").waitFor({ state: "detached" });
  await drawer.until(() => drawer.picture?.epoch > epoch);
  drawer.send(appendFrame(drawer.picture.epoch, drawer.view.canvas, ops.length, dash(100, 400)));
  for (const y of [400, 300]) await expect.poll(() => colorAt(page, 130, y)).toEqual(BLACK);
  await say(page, drawer.view.word);
  await page.getByText("You got it!").waitFor();
});

// A limit on file size stands in for the disk: it needs no privileges, and can be lifted while the server runs.
describe.runIf(process.platform === "linux")("on a full disk", () => {
  const WITHOUT_SIGNAL = ["sh", "-c", 'trap "" XFSZ; exec "$@"', "sh"];
  const limitFiles = (bytes) => execFileSync("prlimit", [`--pid=${server().pid}`, `--fsize=${bytes}:`]);

  async function restart(...launcher) {
    await server().kill("SIGKILL");
    server().launcher = [...WITHOUT_SIGNAL, ...launcher];
    await server().restart();
  }

  test("players are told, and play goes on once there is room", async () => {
    await restart();
    const { drawer, reader, page } = await startSketch();
    await say(page, drawer.view.word);
    await drawer.until(() => drawer.view.guessed.length === 1);

    limitFiles(0);
    const guess = reader.ok({ type: "chat", text: drawer.view.word });
    await page.locator(".offline", { hasText: "The server could not save" }).waitFor();
    expect(reader.byes[0]).toBe("store-failed");
    expect(drawer.view.guessed).toHaveLength(1);
    const refused = await server().post("/rooms", { name: "Late" });
    expect([refused.status, (await refused.json()).error.code]).toEqual([503, "store-failed"]);
    expect(await (await fetch(`${server().url}/metrics`)).text()).toMatch(/store_failures_total [1-9]/);
    expect(server().output).toContain("the store failed");

    limitFiles("unlimited");
    await guess;
    expect(reader.unanswered).toEqual({ stored: 0, resent: 1 });
    expect(reader.view.guessed.map(({ seat }) => seat)).toEqual([2, 1]);
    await page.locator(".offline").waitFor({ state: "detached" });
  });

  test("a refused move does not count, and a kill and a start without room destroy nothing", async () => {
    await restart();
    const agent = await seatAgent(server(), "create_room", { name: "Agent", game: "2048" });
    const dealt = await agent.call("start_game");
    const slide = ({ view }) => ({ action: { type: "slide", direction: view.open[0] } });
    const acknowledged = await agent.call("act", slide(dealt));

    limitFiles(0);
    expect(await agent.refusal("act", slide(acknowledged))).toBe("store-failed");
    await expect(restart("prlimit", "--fsize=0:")).rejects.toThrow(
      /status 1: .*cannot write to the data folder/,
    );

    await restart();
    expect((await agent.call("get_state")).view).toEqual(acknowledged.view);
    expect((await agent.call("act", slide(acknowledged))).view.moves).toBe(2);
  });
});
