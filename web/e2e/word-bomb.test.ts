import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, endGame, press } from "./support/actions";
import { seatAgent } from "./support/agent";
import { LAPTOP, PHONE } from "./support/browser";
import { faultsOf } from "./support/faults";
import { callTool, gatherPhones, startOnOneDevice } from "./support/party";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

const PASS = /^PASS/;
const LONGEST_FUSE = { timeout: 90_000 };

const sees = (page: Page, selector: string, hasText: string | RegExp) =>
  page.locator(selector, { hasText }).waitFor();

/** Five taps on PASS that are 80 ms apart by their own time stamps, however busy the machine is. */
async function drumOnPass(page: Page) {
  const { x, y, width, height } = await button(page, PASS).boundingBox();
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000 - 0.4;
  for (let tap = 0; tap < 5; tap++) {
    const timestamp = start + tap * 0.08;
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  }
  await session.detach();
}

const numbersIn = (value): number[] =>
  typeof value === "number"
    ? [value]
    : value && typeof value === "object"
      ? Object.values(value).flatMap(numbersIn)
      : [];

/** Before the burst, no frame has the seed, or a number near the moment of the burst or the fuse's length. */
function expectFuseHidden(frames: string[]) {
  const messages = frames.filter((frame) => frame.startsWith("{")).map((frame) => JSON.parse(frame));
  const states = messages.filter(({ state }) => state?.table);
  const burst = states.findIndex(({ state }) => state.table.view.phase === "burst");
  const litAt = states[0].state.table.view.lit_at;
  const secrets = [states[burst].now, states[burst].now - litAt];
  const early = states.slice(0, burst).map(({ state }) => state);
  expect(new Set(early.map(({ table }) => table.view.heat))).toEqual(new Set([0, 1, 2]));
  expect(early.filter(({ table }) => table.seed !== null)).toEqual([]);
  // The lead-in's end is public, and may lie near the fuse's length by chance.
  const numbers = numbersIn(early).filter((number) => number !== litAt);
  expect(numbers.filter((number) => secrets.some((secret) => Math.abs(number - secret) < 2000))).toEqual([]);
}

/** Each way plays while its fuse is sure to burn, and returns what is left to do after the burst. */
async function onPhonesWithTv() {
  const { code, phones, tv, heard } = await gatherPhones(devices(), server(), "word-bomb", ["Ana", "Ben"]);
  const [ana, ben] = phones;
  const agent = await seatAgent(server(), "join_room", { code, name: "Robo" });
  await ben.evaluate(() => {
    navigator.vibrate = () => Reflect.set(window, "hasVibrated", true);
  });
  await callTool(ana, "start_game", { settings: { categories: ["Pets"] } });
  // The first holder is drawn, so the bomb is brought round to Ana.
  const { holder } = (await agent.until(({ view }) => view.phase === "burning")).view;
  if (holder === 1) {
    await press(ben, PASS);
    // Or his next tap could count as the second of a double tap.
    await ben.waitForTimeout(400);
  }
  if (holder !== 0) {
    await agent.until(({ view }) => view.holder === 2);
    await agent.call("act", { action: { type: "pass" } });
  }
  await sees(ben, ".bulletin", /Ana has the bomb.*You’re next!/);
  expect(await button(ben, PASS).count()).toBe(0);
  await ben.evaluate(() => Reflect.set(window, "hasVibrated", false));
  await press(ana, PASS);
  await sees(tv, ".seat.holds", "Ben");
  await sees(ana, ".bulletin", /Ben has the bomb.*Next: Robo/);
  await ben.waitForFunction(() => window.hasVibrated);
  await press(ben, PASS);
  await agent.until(({ view }) => view.holder === 2);
  await agent.call("act", { action: { type: "pass", answer: "<b>hamster</b>" } });

  await press(ana, "Type your answer");
  const field = ana.getByRole("textbox", { name: "Your answer" });
  await field.fill("<B>Hamster</B>");
  await field.press("Enter");
  await sees(ana, ".toast", "has been said already");
  await field.fill("goldfish");
  await field.press("Enter");
  await sees(tv, ".answers", "goldfish");
  expect(await tv.locator(".answers bdi").allInnerTexts()).toEqual(["goldfish", "<b>hamster</b>"]);
  expect(await tv.locator(".category h1").innerText()).toBe("Pets");
  expect(await tv.locator("[role=timer]").count()).toBe(0);
  for (const page of [ben, ana, tv]) expect(await faultsOf(page)).toEqual([]);

  return async () => {
    await tv.locator(".puff").waitFor(LONGEST_FUSE);
    await sees(ben, ".verdict h1", "You lose!");
    for (const page of [ana, tv]) await sees(page, ".verdict h1", "Ben loses!");
    for (const page of [ana, ben, tv]) expectFuseHidden(heard.get(page));
    expect(await faultsOf(tv)).toEqual([]);
  };
}

async function onOnePhone() {
  const page = await devices().open(PHONE);
  const names = ["Cleo", "Dario", "Edith"];
  const expectNoNames = async () =>
    expect(await page.locator(".playing").textContent()).not.toMatch(new RegExp(names.join("|")));
  await startOnOneDevice(page, server(), "word-bomb", names);
  await drumOnPass(page);
  await sees(page, ".passes", /^1 pass$/);
  // Nothing is secret between turns, so a reload and Back both lead straight to the bomb.
  await page.reload();
  await sees(page, ".passes", /^1 pass$/);
  await press(page, PASS);
  await page.evaluate(() => history.back());
  await page.locator(".toast").waitFor();
  await sees(page, ".passes", "2 passes");
  expect(await button(page, "Type your answer").count()).toBe(0);
  await expectNoNames();
  expect(await faultsOf(page)).toEqual([]);

  return async () => {
    await page.locator(".puff").waitFor(LONGEST_FUSE);
    await sees(page, ".verdict h1", "Whoever is holding it loses!");
    await expectNoNames();
    expect(await faultsOf(page)).toEqual([]);
    await press(page, "Play again");
    await button(page, PASS).waitFor();
    expect(await page.locator(".passes").count()).toBe(0);
  };
}

async function knockoutByKeyboard() {
  const page = await devices().open(LAPTOP);
  await startOnOneDevice(page, server(), "word-bomb", ["Finn", "Greta"], { knockout: true, letter: true });
  await sees(page, ".big-pass", "Next: Greta");
  await page.keyboard.down("Space");
  await sees(page, ".in-hand", "Greta");
  expect(await page.locator(".letter b").innerText()).toMatch(/^[A-Z]$/);
  expect(await faultsOf(page)).toEqual([]);
  // The key is still down, so this is its repeat, which must not pass the bomb back to Finn.
  await page.keyboard.down("Space");
  await page.keyboard.up("Space");

  return async () => {
    await page.locator(".puff").waitFor(LONGEST_FUSE);
    await sees(page, ".bulletin", "It got Greta!");
    await page.locator(".seat", { hasText: "Greta" }).getByLabel("Lost 1 of 3").waitFor();
    await button(page, "Next bomb").waitFor();
    expect(await faultsOf(page)).toEqual([]);
    await page.keyboard.press("Enter");
    await sees(page, ".hud", "Bomb 2");
    await endGame(page);
    await page.locator(".verdict").waitFor();
  };
}

// A fuse burns for up to a minute, so the three burn side by side.
test("a bomb goes off on phones with a TV, on one phone, and in a knockout", async () => {
  const endings = [await onPhonesWithTv(), await onOnePhone(), await knockoutByKeyboard()];
  await Promise.all(endings.map((ending) => ending()));
});
