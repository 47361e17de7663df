import { expect, test } from "vitest";
import { press } from "./support/actions";
import { MOVING, PHONE } from "./support/browser";
import { expectUsable, playOut, startGame } from "./support/classics";
import { textOf } from "./support/reading";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

const READY = '.throw[aria-disabled="false"]';

const numbersIn = async (page, selector) => (await page.locator(selector).allInnerTexts()).map(Number);

test("against the computer, one roll plays a round, and three rounds win", async () => {
  const page = await devices().open(PHONE);
  await startGame(page, server().insecureUrl, "dice-duel");
  const wins = [0, 0];
  let rounds = 0;
  const headline = await playOut(page, READY, async () => {
    const oldDie = rounds ? await page.locator(".die").first().elementHandle() : undefined;
    await press(page, "Roll");
    await (oldDie?.waitForElementState("hidden") ?? page.locator(".total").first().waitFor());
    const totals = await numbersIn(page, ".total");
    const pips = [0, 1].map((seat) => page.locator(`.lane.seat-${seat} circle`).count());
    expect(totals).toEqual(await Promise.all(pips));
    if (totals[0] !== totals[1]) wins[Number(totals[1] > totals[0])]++;
    expect(await numbersIn(page, ".side > b")).toEqual(wins);
    if (++rounds === 1) await expectUsable(page);
  });
  expect(Math.max(...wins)).toBe(3);
  expect(headline).toBe(wins[0] === 3 ? "You win!" : "Computer wins!");
});

test("two people each roll their own, and no total shows before the dice lie still", async () => {
  const page = await devices().open({ ...PHONE, ...MOVING });
  await page.clock.install();
  await page.goto(`${server().insecureUrl}/play/dice-duel`);
  await press(page, "Play together on this device");
  await press(page, "Start the game");
  await page.locator(READY).waitFor();
  await page.clock.pauseAt(Date.now() + 4_000);
  for (const seat of [0, 1]) {
    expect(await textOf(page, ".status h1")).toBe(`Player ${seat + 1}’s turn`);
    await press(page, "Roll");
    await page.locator(`.seat-${seat} .tumbling`).first().waitFor();
    expect(await page.locator(".total").count()).toBe(seat);
    expect(await numbersIn(page, ".side > b")).toEqual([0, 0]);
    await page.clock.runFor(1_500);
    expect(await page.locator(".total").count()).toBe(seat + 1);
  }
});
