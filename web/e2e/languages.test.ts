import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { chooseWord, makeRoom, press, say } from "./support/actions";
import { LAPTOP, PHONE } from "./support/browser";
import { overflowsOf } from "./support/overflow";
import { BINARY } from "./support/server";
import { useDevices, useServer } from "./support/setup";

const server = useServer("--no-rate-limits");
const devices = useDevices();

/** German has the longest words. */
const LONGEST = process.env.OVERFLOW_LANGUAGE ?? "de";
const MOVES = 4;
const STORY_PAGES = ["character", "missions", "lore", "relations", "world", "discoveries", "settings"];
/** Moves to the screens that the first few legal ones do not reach. */
const TOURS = {
  story: [{ type: "begin" }, ...STORY_PAGES.map((page) => ({ type: "open", page })), { type: "return" }],
};

const catalogue = JSON.parse(execFileSync(BINARY, ["games", "--json"], { encoding: "utf8" }));
const agent = (page, tool, args = {}) =>
  page.evaluate(
    ([tool, args]) => window.parlor.agent[tool](args).then((one) => one.structuredContent),
    [tool, args],
  );

test("each player has their own language, and the deck has the room's", async () => {
  const [host, guest] = [await devices().open(LAPTOP), await devices().open({ ...PHONE, locale: "de-AT" })];
  const code = await makeRoom(host, server().url, "Host");
  await guest.goto(`${server().insecureUrl}/room/${code}`);
  await guest.getByLabel("Dein Name").fill("Gast");
  await guest.keyboard.press("Enter");
  await host.getByLabel("Language of the words").selectOption("sl");
  await guest.locator(".read-only", { hasText: "Slovenščina" }).waitFor();
  await press(host, "Start the game");
  const word = await chooseWord(host);
  const deck = await import("../../locales/sl/decks/sketch.txt?raw");
  expect(deck.default).toContain(`= ${word}`);

  await press(guest, "Menü");
  await guest.getByLabel("Sprache").selectOption("fr");
  await guest.locator("html[lang=fr] .hint").waitFor();
  await say(guest, word.normalize("NFD").replace(/\p{M}/gu, ""));
  await host.getByText("Gast got it!").waitFor();
  await guest.getByText("Gast a trouvé").waitFor();
});

test("no text overflows on a phone", async () => {
  const page = await devices().open({
    ...PHONE,

    locale: LONGEST,
  });
  const check = async (screen, selector) => {
    await page.locator(selector).first().waitFor();
    expect.soft(await overflowsOf(page), screen).toEqual([]);
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${LONGEST}-${screen}.png` });
  };
  await page.goto(server().url);
  await check("home", ".tile");
  for (const { id, kind, min_players } of catalogue) {
    await page.goto(`${server().url}/play/${id}`);
    await check(`${id} start`, ".rules");
    if (kind === "arcade") {
      await page.locator(".arcade-start .primary").tap();
      await check(`${id} play`, ".arcade-play > *");
      await page.goto(`${server().url}/make/${id}`);
      await check(`${id} maker`, ".maker .rules");
      continue;
    }
    const { code } = await agent(page, "create_room", { name: "Maximilian", game: id });
    for (let guest = 1; kind === "party" && guest < min_players; guest++)
      await server().post(`/rooms/${code}/join`, { name: "Wilhelmine" });
    await check(`${id} lobby`, ".settings .setting");
    if (kind === "drawing") await agent(page, "add_bot");
    await agent(page, "start_game");
    for (let move = 0; move < MOVES; move++) {
      await check(`${id} ${move}`, ".hud");
      const { actions, phase } = await agent(page, "get_state");
      if (phase === "finished" || !actions.length) break;
      await agent(page, "act", { action: actions[move % actions.length] });
    }
    for (const action of TOURS[id] ?? []) {
      await agent(page, "act", { action });
      await check(`${id} ${action.page ?? action.type}`, action.page ? "dialog[open]" : ".passage");
    }
    if ((await agent(page, "get_state")).phase !== "finished") await agent(page, "end_game");
    await check(`${id} end`, ".verdict, .results");
  }
});
