import { expect, test } from "vitest";
import { press } from "./support/actions";
import { headline, make, openOffline, tapAll } from "./support/arcade";
import { LAPTOP, PHONE } from "./support/browser";
import { faultsOf } from "./support/faults";
import { useDevices } from "./support/setup";

const devices = useDevices();

const tapsOf = async (page) =>
  (await page.locator(".taps").allTextContents()).map((text) => Number.parseInt(text, 10));

async function start(device, settings = {}) {
  const page = await openOffline(devices(), device, make("tug-of-war", settings));
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await press(page, "Play");
  return page;
}

async function runUntil(page, locator) {
  for (let frames = 0; !(await locator.count()); frames++) {
    expect(frames).toBeLessThan(40);
    await page.clock.fastForward(250);
  }
}

const runToPull = (page) => runUntil(page, page.getByText("Pull!").and(page.locator(".call")));

test("by touch, every finger counts once 3-2-1 is over", async () => {
  const page = await start(PHONE);
  const tap = async (top, bottom) => {
    const hand = (count, y) => Array.from({ length: count }, (_, finger) => ({ x: 80 + finger * 55, y }));
    await tapAll(page, [...hand(top, 150), ...hand(bottom, 700)]);
    await page.clock.fastForward(50);
  };
  await tap(3, 2);
  await runToPull(page);
  expect(await tapsOf(page)).toEqual([0, 0]);
  await tap(3, 2);
  expect(await tapsOf(page)).toEqual([3, 2]);
  for (let hands = 0; hands < 5; hands++) await tap(0, 5);
  expect(await page.getByRole("status").textContent()).toBe("Blue takes it! Red 0, Blue 1");
  await runUntil(page, headline(page));
  expect(await headline(page).textContent()).toBe("Blue wins!");

  await page.clock.resume();
  await press(page, "Restart");
  expect(await tapsOf(page)).toEqual([0, 0]);
  expect(await faultsOf(page)).toEqual([]);
});

test("best of 3 by keys and mouse, where a held key pulls once", async () => {
  const page = await start(LAPTOP, { best_of_three: true });
  await runToPull(page);
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("KeyL");
  await page.keyboard.up("KeyL");
  await page.mouse.click(200, 600);
  await page.clock.fastForward(50);
  expect(await tapsOf(page)).toEqual([1, 1]);

  await page.keyboard.type("a".repeat(21));
  await runUntil(page, page.getByRole("img", { name: "Bouts won: 1" }));
  await runToPull(page);
  await page.keyboard.type("a".repeat(21));
  await runUntil(page, headline(page));
  expect(await headline(page).textContent()).toBe("Red wins!");
  expect(await page.getByRole("cell").allTextContents()).toEqual([
    "",
    "22 taps",
    "1 tap",
    "21 taps",
    "0 taps",
  ]);
  await page.clock.resume();
  expect(await faultsOf(page)).toEqual([]);
});
