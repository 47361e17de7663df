import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { arc, chooseWord, draw, joinRoom, makeRoom, press, say } from "./support/actions";
import { seatAgent } from "./support/agent";
import { LAPTOP, PHONE } from "./support/browser";
import { Client } from "./support/client";
import { lacksNats, Nats, startNode, startNodes } from "./support/nats";
import { fakeProvider } from "./support/provider";
import { BLACK, colorAt, pictureOf, textOf } from "./support/reading";
import { useDevices } from "./support/setup";

const devices = useDevices();
const clusterTest = test.skipIf(lacksNats);

clusterTest(
  "browsers and an agent on three nodes share a room, and pages say so while NATS is down",
  async () => {
    const nats = await Nats.start();
    const nodes = await startNodes(3, nats);
    const [host, phone] = await Promise.all(
      [LAPTOP, { ...PHONE, deviceScaleFactor: 1 }].map((size) => devices().open(size)),
    );
    const code = await makeRoom(host, nodes[0].url, "Host");
    await joinRoom(phone, `${nodes[1].insecureUrl}/room/${code}`, "Phone");
    const agent = await seatAgent(nodes[2], "join_room", { code, name: "Agent" });
    expect((await Promise.all(nodes.map((node) => node.metric("rooms")))).sort()).toEqual([0, 0, 1]);
    await press(host, "Start the game");

    const word = await chooseWord(host);
    await draw(host, arc(400, 300, 100));
    await expect.poll(() => colorAt(phone, 500, 300)).toEqual(BLACK);
    await agent.until(({ picture_ops }) => picture_ops > 0);
    expect((await agent.raw("view_canvas")).content[0].mimeType).toBe("image/png");
    expect((await phone.evaluate(() => window.parlor.agent.get_state({}))).structuredContent.role).toBe(
      "guesser",
    );
    expect(await agent.call("guess", { text: word })).toEqual({ result: "correct" });

    await nats.kill();
    await expect.poll(() => agent.refusal("guess", { text: "anyone?" })).toBe("store-unreachable");
    const refused = await nodes[0].post("/rooms", { name: "Late" });
    expect([refused.status, (await refused.json()).error.code]).toEqual([503, "store-unreachable"]);
    for (const page of [host, phone]) await page.locator(".offline", { hasText: "lost touch" }).waitFor();
    await say(phone, word);

    await nats.restart();
    await expect.poll(() => textOf(host, ".reveal h2")).toBe(word);
    await chooseWord(phone);
    await draw(phone, arc(200, 300, 100));
    await expect.poll(() => colorAt(host, 300, 300)).toEqual(BLACK);
    await expect.poll(async () => (await pictureOf(host)) === (await pictureOf(phone))).toBe(true);
    expect((await agent.call("get_state")).players.filter(({ score }) => score > 0)).toHaveLength(3);
  },
);

clusterTest("the lobby, bans, uploads and text mode hold across nodes", async () => {
  const nodes = await startNodes(3, await Nats.start(), "--trusted-proxy", "127.0.0.1");
  const host = await Client.seat(nodes[0], "Host", undefined, "trivia");
  const { code, token } = host.admission;
  await host.ok({ type: "configure", listed: true });
  await Client.seat(nodes[1], "Elsewhere");
  await expect
    .poll(async () => (await fetch(`${nodes[2].url}/api/lobby`)).json())
    .toMatchObject({ live: { rooms: 2, players: 2 }, rooms: [{ code, host: "Host" }] });

  const join = (node, from, device) =>
    node.post(`/rooms/${code}/join`, { name: "Guest", device }, { "x-forwarded-for": from });
  const { player_id } = await (await join(nodes[1], "198.51.100.7", "one")).json();
  await host.ok({ type: "remove", player: player_id, block: true });
  const errorOf = async (response) => (await (await response).json()).error?.code;
  expect(await errorOf(join(nodes[2], "198.51.100.7", "other"))).toBe("room-blocked");
  expect(await errorOf(join(nodes[2], "198.51.100.8", "one"))).toBe("removed");
  expect(await errorOf(join(nodes[2], "198.51.100.8", "other"))).toBeUndefined();
  expect(await errorOf(fetch(`${nodes[2].url}/rooms/CCCCCC`))).toBe("room-not-found");
  expect((await new Client(nodes[2].url, code, "wrong").next("bye")).reason.code).toBe("token-invalid");

  // The limit on wrong codes lets one more through each second, so a single look could fall on that one.
  const guess = (code) =>
    fetch(`${nodes[2].url}/rooms/${code}`, { headers: { "x-forwarded-for": "198.51.100.9" } });
  const guessOnAndHit = async () => {
    while ((await guess("CCCCCC")).status !== 429);
    return errorOf(guess(code));
  };
  await expect.poll(guessOnAndHit).toBe("limit-joins");

  // More than one NATS message takes, on its way to the owner and into the journal.
  const png = await (await devices().open(LAPTOP)).screenshot({ clip: { x: 0, y: 0, width: 8, height: 6 } });
  const question = (text) => ({ question: text, answers: ["Yes", "No"], correct: [0] });
  const settings = {
    speed_count: 0,
    choice_count: 0,
    choice_questions: Array.from({ length: 5_000 }, (_, n) => question(`${"Why? ".repeat(40)}${n}`)),
    picture_questions: [{ ...question("What?"), picture: `data:image/png;base64,${png.toString("base64")}` }],
  };
  const uploaded = await nodes[1].post(`/rooms/${code}/settings`, settings, {
    authorization: `Bearer ${token}`,
  });
  expect(await uploaded.json()).toEqual({});
  await nodes[0].kill("SIGTERM");
  const back = new Client(nodes[2].url, code, token);
  await back.next("state");
  expect(back.state.room.settings.choice_questions).toBe(5_000);
  await back.ok({ type: "start", id: 9 });
  await back.ok({ type: "act", action: { type: "next" }, id: 10 });
  const picture = JSON.stringify(back.state.table.view).match(/"picture":"(\w+)"/)[1];
  const served = await fetch(`${nodes[1].url}/rooms/${code}/pictures/${picture}`);
  expect([served.status, served.headers.get("content-type")]).toEqual([200, "image/jpeg"]);

  let answer = await (await nodes[1].post("/api/text", {})).json();
  for (const [turn, line] of ["en", "Ana", "1"].entries()) {
    answer = await (
      await nodes[2 - (turn % 2)].post("/api/text", { line }, { authorization: `Bearer ${answer.token}` })
    ).json();
  }
  expect(JSON.stringify(answer.output)).toContain("Tic-Tac-Toe");
});

clusterTest("a model's budget holds across nodes", async () => {
  const content = JSON.stringify({ shapes: [{ type: "circle", x: 400, y: 300, r: 50 }] });
  const { url, calls } = await fakeProvider(() => content);
  const folder = mkdtempSync(join(tmpdir(), "parlor-settings-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "parlor.toml");
  const model = `{ id = "fake", name = "Fake", url = "${url}", model = "m", class = "premium" }`;
  writeFileSync(file, `budgets.premium.all = 1\nmodels = [${model}]`);
  const botsTurn = async (node) => {
    const agent = await seatAgent(node, "create_room", { name: "Agent" });
    await agent.call("add_bot", { model: "fake" });
    await agent.call("start_game", { rounds: 1, custom_words: ["joy", "woe", "awe", "irony", "truth"] });
    await agent.call("act", { action: { type: "pass" } });
    return agent.until(({ phase, picture_ops }) => phase === "finished" || picture_ops > 0);
  };
  const [first, second] = await startNodes(2, await Nats.start(), "--config", file);
  expect((await botsTurn(first)).phase).toBe("drawing");
  expect((await botsTurn(second)).chat.map(({ code }) => code)).toContain("notice-bot-out-of-budget");
  expect(calls).toHaveLength(1);
});

clusterTest("a node takes a password from the address, and never prints it", async () => {
  const nats = await Nats.start("--user", "parlor", "--pass", "p@ss word");
  const as = (password) => ({ url: nats.url.replace("//", `//parlor:${password}@`) });
  const node = await startNode(as("p%40ss%20word"));
  expect((await node.post("/rooms", { name: "A" })).status).toBe(200);
  const { message } = await startNode(as("wrong-word")).catch((error) => error);
  expect(message).toMatch(
    /status 1: parlor: cannot use NATS at 127\.0\.0\.1:\d+: the user or password is wrong/,
  );
  expect(node.output + message).not.toMatch(/wrong-word|ss.{1,3}word/);
});
