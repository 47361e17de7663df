import { request } from "node:http";
import { expect, test } from "vitest";
import { arc, chooseWord, draw, joinRoom, say } from "./support/actions";
import { seatAgent } from "./support/agent";
import { PHONE } from "./support/browser";
import { colorAt, RED, scoresOf } from "./support/reading";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

const RED_DISC = [
  { type: "circle", x: 400, y: 300, r: 100 },
  { type: "fill", x: 400, y: 300, color: "red" },
];

test("an agent plays a whole game of Sketch beside a person", async () => {
  const agent = await seatAgent(server(), "create_room", { name: "Agent", nonce: "c0ffee" });
  const phone = await devices().open(PHONE);
  await joinRoom(phone, `${server().insecureUrl}/room/${agent.code}`, "Person");
  await phone.locator(".people").getByText("agent", { exact: true }).waitFor();
  const custom_words = ["quokka", "zither", "marmot", "vixen", "jumbuck"];
  const dealt = await agent.call("start_game", { rounds: 1, draw_seconds: 60, custom_words });
  expect(dealt).toMatchObject({ game: "sketch", phase: "choosing", role: "drawer" });

  const mine = dealt.view.choices[1];
  expect((await agent.call("choose_word", { word: mine })).view.word).toBe(mine);
  await agent.call("draw", { shapes: RED_DISC });
  await expect.poll(() => colorAt(phone, 400, 300)).toEqual(RED);
  await say(phone, mine);

  const theirs = await chooseWord(phone);
  const before = await agent.until(({ phase }) => phase === "drawing");
  expect(before).toMatchObject({ role: "guesser", view: { hint: "_".repeat(theirs.length) } });
  const told = JSON.stringify(await agent.raw("get_state"));
  expect(custom_words.filter((word) => told.includes(word))).toEqual([mine]);
  const blank = (await agent.raw("view_canvas")).content[0];
  await draw(phone, arc(400, 300, 200));
  await agent.until(({ picture_ops }) => picture_ops > 0);
  const picture = (await agent.raw("view_canvas")).content[0];
  const png = Buffer.from(picture.data, "base64");
  expect([picture.mimeType, png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["image/png", 800, 600]);
  expect(picture.data).not.toBe(blank.data);

  const results = [];
  for (const text of ["a ring", `${theirs}s`, theirs])
    results.push((await agent.call("guess", { text })).result);
  expect(results).toEqual(["chat", "close", "correct"]);
  const { players } = await agent.call("get_state");
  await expect.poll(() => scoresOf(phone)).toEqual({ Agent: players[0].score, Person: players[1].score });
  const { transcript } = await agent.until(({ phase }) => phase === "finished");
  expect(transcript.nonces).toContain("c0ffee");
  await phone.locator(".podium").waitFor();
  await agent.call("leave_room");
  expect(await agent.refusal("get_state")).toBe("left");
});

test("act and get_state play another game, by text and by JSON, against the computer", async () => {
  const agent = await seatAgent(server(), "create_room", { name: "Agent" });
  const { games } = await agent.call("list_games");
  expect(games.find(({ id }) => id === "tic-tac-toe").settings.properties.opener.enum).toContain("player");
  await agent.call("start_game", { game: "tic-tac-toe", level: "hard", settings: { opener: "player" } });
  expect(await agent.refusal("act", { text: "Z9" })).toBe("game-no-such-cell");
  let state = await agent.call("act", { text: "b 2" });
  expect(state.text).toContain("B ⬜ ❌ ⬜");
  while (state.phase !== "finished") {
    state = state.actions.length
      ? await agent.call("act", { action: state.actions[0] })
      : await agent.call("get_state", { wait_seconds: 25 });
  }
  expect(state.transcript.outcome.winners).not.toContain(0);
});

test("bad shapes and calls out of turn get a reason, and leave the picture as it was", async () => {
  const drawer = await seatAgent(server(), "create_room", { name: "Drawer" });
  expect(await drawer.refusal("start_game", { rounds: 9 })).toBe("game-player-count");
  const guesser = await seatAgent(server(), "join_room", {
    name: "Guesser",
    code: drawer.code.toLowerCase(),
  });
  expect(await guesser.refusal("start_game")).toBe("host-only");
  expect((await drawer.call("start_game")).view.rounds).toBe(3);
  await drawer.call("act", { text: "1" });
  await drawer.call("draw", { shapes: RED_DISC });
  const before = (await drawer.raw("view_canvas")).content[0].data;

  const dot = { type: "line", points: [[9, 9]] };
  const drawing = (shape) => drawer.refusal("draw", { shapes: [dot, shape] });
  expect(await drawing({ type: "circle", x: "left", y: 1, r: 1 })).toBe("agent-arguments");
  expect(await drawing({ type: "star" })).toBe("agent-arguments");
  expect(await drawing({ type: "circle", x: 1, y: 1, r: 1e300 })).toBe("shape-invalid");
  expect(await drawing({ type: "line", points: Array(1_000_000).fill([400, 300]) })).toBe(
    "message-too-large",
  );
  expect(await guesser.refusal("draw", { shapes: [dot] })).toBe("draw-not-yours");
  expect(await guesser.refusal("act", {})).toBe("agent-text-or-action");
  expect(await guesser.refusal("undo", { session: `${drawer.code}.wrong.en` })).toBe("token-invalid");
  expect((await drawer.raw("view_canvas")).content[0].data).toBe(before);
});

test("an agent's limits on actions, states and pictures are kept apart", async () => {
  const agent = await seatAgent(server(), "create_room", { name: "Agent" });
  for (const [tool, limit] of [
    ["undo", "actions"],
    ["get_state", "looks"],
    ["view_canvas", "pictures"],
  ]) {
    expect(await agent.refusal(tool)).not.toMatch(/^limit/);
    const codes = await Promise.all(Array.from({ length: 30 }, () => agent.refusal(tool)));
    expect(codes).toContain(`limit-agent-${limit}`);
  }
});

test("a call needs no initialize and works under the guests' address, but not from a web page", async () => {
  const post = (headers) =>
    new Promise((resolve) => {
      const all = {
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
        ...headers,
      };
      const call = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "list_games" } };
      request(`${server().url}/mcp`, { method: "POST", headers: all }, async (response) => {
        const { result, error } = JSON.parse((await response.toArray()).join(""));
        resolve([
          response.statusCode,
          error?.code ??
            (result.structuredContent.games.length > 0 &&
              result.content[0].text.includes("draw_seconds=30..180")),
        ]);
      }).end(JSON.stringify(call));
    });
  expect(await post({ host: `parlor.test:${server().port}` })).toEqual([200, true]);
  expect(await post({ accept: "*/*" })).toEqual([200, true]);
  expect(await post({ origin: "http://parlor.test" })).toEqual([403, "agent-request-refused"]);
});
