import { expect, test } from "vitest";
import { say } from "./support/actions";
import { seatAgent } from "./support/agent";
import { LAPTOP, PHONE } from "./support/browser";
import { colorAt, RED } from "./support/reading";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

const callIn = (page, tool, args?) =>
  page.evaluate(async ([tool, args]) => (await parlor.agent[tool](args)).structuredContent, [tool, args]);

test("window.parlor.agent plays as the tab's own player, on a page that stays live", async () => {
  const [host, guest] = await Promise.all(
    [LAPTOP, PHONE].map((size) => devices().open(size, server().insecureUrl)),
  );
  expect((await callIn(host, "get_state")).error.code).toBe("agent-page-no-seat");
  const { code, player_id } = await callIn(host, "create_room", { name: "Host" });
  expect((await callIn(guest, "join_room", { code: "nope", name: "Guest" })).error.code).toBe(
    "room-not-found",
  );
  await callIn(guest, "join_room", { code, name: "Guest" });
  await guest.locator(".lobby").waitFor();
  expect((await callIn(guest, "start_game")).error.code).toBe("host-only");

  const dealt = await callIn(host, "start_game", { rounds: 1 });
  expect([dealt.player_id, dealt.players.length]).toEqual([player_id, 2]);
  const word = dealt.view.choices[0];
  await callIn(host, "choose_word", { word });
  const shapes = [
    { type: "rect", x: 380, y: 280, width: 40, height: 40 },
    { type: "fill", x: 400, y: 300, color: "red" },
  ];
  await callIn(host, "draw", { shapes });
  for (const page of [host, guest]) await expect.poll(() => colorAt(page, 400, 300)).toEqual(RED);

  await guest.reload();
  expect((await callIn(guest, "get_state")).view.word).toBeUndefined();
  await say(guest, "0 typed");
  await expect.poll(async () => (await callIn(host, "get_state")).chat.at(-1).text).toBe("0 typed");
  const news = callIn(host, "get_state", { wait_seconds: 25 });
  expect(await callIn(guest, "guess", { text: word })).toEqual({ result: "correct" });
  expect((await news).phase).toBe("reveal");
  await callIn(guest, "leave_room");
  await guest.locator(".tile").first().waitFor();
});

test.each(["document", "navigator"])("every MCP tool is registered with %s.modelContext", async (holder) => {
  const page = await devices().open(LAPTOP);
  await page.addInitScript((holder) => {
    window.registered = [];
    window[holder].modelContext = { registerTool: (tool) => registered.push(tool) };
  }, holder);
  await page.goto(server().insecureUrl);
  const { client } = await seatAgent(server(), "create_room", { name: "Agent" });
  const names = (await client.listTools()).tools.map(({ name }) => name);
  await expect.poll(() => page.evaluate(() => registered.map(({ name }) => name))).toEqual(names);
  expect(await page.evaluate(() => parlor.agent.tools)).toEqual(names);
  expect(await page.evaluate(() => JSON.stringify(registered.map((tool) => tool.inputSchema)))).not.toContain(
    "session",
  );
  const result = await page.evaluate(() =>
    registered.find(({ name }) => name === "create_room").execute({ name: "Tab" }),
  );
  expect(page.url()).toContain(`/room/${result.structuredContent.code}`);
});
