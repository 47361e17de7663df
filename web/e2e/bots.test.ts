import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { chooseWord, draw, joinRoom, makeRoom, press, say, useOwnWords } from "./support/actions";
import { seatAgent } from "./support/agent";
import { LAPTOP, PHONE } from "./support/browser";
import { fakeProvider } from "./support/provider";
import { scoresOf } from "./support/reading";
import { Server } from "./support/server";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

// biome-ignore format: one stroke a group
const DRAWINGS = {
  house: [[[250, 260], [250, 520], [550, 520], [550, 260], [250, 260], [400, 90], [550, 260]], [[365, 520], [365, 400], [435, 400], [435, 520]]],
  envelope: [[[150, 150], [650, 150], [650, 450], [150, 450], [150, 150], [400, 330], [650, 150]]],
  star: [[[400, 80], [530, 480], [190, 230], [610, 230], [270, 480], [400, 80]]],
  stairs: [[[150, 500], [150, 400], [270, 400], [270, 300], [390, 300], [390, 200], [510, 200], [510, 100], [630, 100]]],
  mountain: [[[80, 500], [260, 160], [380, 380], [520, 110], [720, 500]]],
};
const WORDS = Object.keys(DRAWINGS);

test("an MCP client, a person and a bot play a whole game, and each of them draws and guesses", async () => {
  const agent = await seatAgent(server(), "create_room", { name: "Agent" });
  expect((await agent.call("list_bot_models")).models.map(({ id }) => id)).toEqual(["built-in"]);
  const phone = await devices().open(PHONE);
  await joinRoom(phone, `${server().insecureUrl}/room/${agent.code}`, "Person");
  const { players } = await agent.call("add_bot", { level: "hard" });
  expect(players.map(({ kind }) => kind)).toEqual(["agent", "human", "bot"]);
  const botHasIt = ({ view }) => view.guessed.some(({ seat }) => seat === 2);

  const [first] = (await agent.call("start_game", { rounds: 1, custom_words: WORDS })).view.choices;
  await agent.call("choose_word", { word: first });
  await agent.call("draw", { shapes: DRAWINGS[first].map((points) => ({ type: "line", points })) });
  expect((await agent.until((state) => botHasIt(state) || state.phase === "reveal")).phase).toBe("drawing");
  await say(phone, first);

  const second = await chooseWord(phone);
  for (const stroke of DRAWINGS[second]) await draw(phone, stroke);
  await agent.call("guess", { text: second });
  expect((await agent.until(({ phase }) => phase === "reveal")).view.ending).toBe("all_guessed");

  const { view } = await agent.until(({ view, picture_ops }) => view.drawer === 2 && picture_ops > 0);
  const third = WORDS.filter((word) => ![first, second].includes(word) && word.length === view.hint.length);
  for (const text of third) {
    await say(phone, text);
    await agent.call("guess", { text });
  }
  const scores = (await agent.until(({ phase }) => phase === "finished")).players.map(({ score }) => score);
  expect(Math.min(...scores)).toBeGreaterThanOrEqual(2 * 25 + 2 * 50);
  await phone.locator(".podium").waitFor();
  await expect.poll(() => phone.locator(".gallery figure").count()).toBe(3);
});

test("one person is playing with bots after one tap, and can give up a turn", async () => {
  const phone = await devices().open(PHONE, `${server().insecureUrl}/play/sketch`);
  await press(phone, "Play with bots");
  await chooseWord(phone);
  expect(await scoresOf(phone)).toEqual({ "Player 1": 0, Inky: 0, Smudge: 0 });
  await press(phone, "Give up this turn");
  await phone.getByText("The drawer passed.").waitFor();
});

test("a host adds and removes bots, is warned of own words, and sets humans against AI", async () => {
  const host = await devices().open(LAPTOP);
  await makeRoom(host, server().insecureUrl, "Host");
  for (const level of ["Easy", "Hard"]) {
    await press(host, "Add a bot");
    await host.getByRole("radio", { name: level }).check();
    await press(host, "Add the built-in bot");
    await host.locator(".people li", { hasText: `bot${level}` }).waitFor();
  }
  await press(host, "Remove Inky");
  await useOwnWords(host, ["cat", "dog", "joy", "woe", "awe"]);
  await host.getByText("can draw 2 of your 5 words").waitFor();
  await host.getByRole("radio", { name: "Humans vs AI" }).check();
  await press(host, "Start the game");
  await expect
    .poll(() => host.locator(".team span:first-child").allInnerTexts())
    .toEqual(["Team Human", "Team AI"]);
  expect(await scoresOf(host)).toEqual({ Host: 0, Smudge: 0 });
});

test("a model bot draws any word, keeps its key secret, and its budget survives a restart", async () => {
  const key = "sk-very-secret-key";
  const content = JSON.stringify({ shapes: [{ type: "circle", x: 400, y: 300, r: 50 }] });
  const { url, calls } = await fakeProvider(() => content);
  vi.stubEnv("FAKE_KEY", key);
  const own = await Server.start();
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await own.dispose();
  });
  const settings = `budgets.premium.all = 1
    models = [{ id = "fake", name = "Fake", url = "${url}", model = "m", key_env = "FAKE_KEY", class = "premium" }]`;
  writeFileSync(join(own.data, "parlor.toml"), settings);

  const botsTurn = async () => {
    await own.kill("SIGKILL");
    await own.restart();
    const agent = await seatAgent(own, "create_room", { name: "Agent" });
    await agent.call("add_bot", { model: "fake" });
    await agent.call("start_game", { rounds: 1, custom_words: ["joy", "woe", "awe", "irony", "truth"] });
    await agent.call("act", { action: { type: "pass" } });
    return agent.until(({ phase, picture_ops }) => phase === "finished" || picture_ops > 0);
  };
  const drawn = await botsTurn();
  expect(drawn).toMatchObject({ phase: "drawing", players: [{}, { name: "Fake", kind: "bot" }] });
  const skipped = await botsTurn();
  expect(skipped.chat.map(({ code }) => code)).toContain("notice-bot-out-of-budget");
  expect(calls.map(({ key }) => key)).toEqual([`Bearer ${key}`]);
  const listed = await (await fetch(`${own.url}/api/bot-models`)).text();
  expect(listed).toContain("Fake");
  expect(JSON.stringify([listed, drawn, skipped, own.output])).not.toMatch(new RegExp(`${key}|${url}`));
});
