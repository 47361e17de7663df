import { readFileSync, writeFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { headline, make, openOffline } from "./support/arcade";
import { LAPTOP, PHONE } from "./support/browser";
import { faultsOf } from "./support/faults";
import { useDevices, useServer } from "./support/setup";

const devices = useDevices();
const server = useServer();

const SHORT = { waypoints: "0,1 3,1 3,3", first_wave: 1 };

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const counts = (page: Page) => page.locator(".count .unseen").allTextContents();
const moment = (page: Page) => page.clock.fastForward(100);

async function playUntil(page: Page, selector: string): Promise<void> {
  for (let rounds = 0; !(await page.locator(selector).count()); rounds++) {
    expect(rounds).toBeLessThan(60);
    for (let frame = 0; frame < 3; frame++) await page.clock.fastForward(250);
  }
}

/** Opens a file, and stops its clock, so that the game moves only when told to. */
async function open(device, file: string): Promise<Page> {
  const page = await openOffline(devices(), device, file);
  await page.clock.pauseAt(Date.now() + 60_000);
  return page;
}

/** The check needs timers. */
async function expectNoFaults(page: Page): Promise<void> {
  await page.clock.resume();
  expect(await faultsOf(page)).toEqual([]);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
}

test("by touch: build, upgrade, sell, hold two waves and a boss, and restart", async () => {
  const names = { enemy_name: "</script><b>Homework", base_name: "Weekend" };
  const page = await open(PHONE, make("tower-defense", { ...SHORT, ...names, waves: 2, money: 130 }));
  const tap = async (...targets: (string | RegExp)[]) => {
    for (const target of targets) {
      await button(page, target).tap();
      await moment(page);
    }
  };
  await tap("Play", "Path, x 2, y 1");
  expect(await page.locator(".menu").count()).toBe(0);
  await tap("Free, x 2, y 2", /^Pea shooter Hits/, "Pea shooter, x 2, y 2", /^Upgrade/);
  await tap("Free, x 1, y 2", /^Bee hive Hits/, "Free, x 1, y 0");
  const greyed = await page.locator(".menu button").evaluateAll((all) => all.map((one) => one.disabled));
  expect([greyed, (await counts(page))[0]]).toEqual([[false, false, true], "Coins: 27"]);
  await expectNoFaults(page);
  await tap(/^Sprinkler Slows/, "Sprinkler, x 1, y 0", /^Sell/, "2× speed", "Start wave");
  await playUntil(page, ".actions .primary:enabled");
  expect(await counts(page)).toEqual(["Coins: 27", "Lives: 10", "Wave 2 of 2"]);

  await tap("Start wave");
  await playUntil(page, ".boss progress");
  await playUntil(page, ".arcade-overlay");
  expect(await headline(page).textContent()).toBe("You held every wave!");
  expect(await page.locator(".arcade-overlay p").textContent()).toMatch(/Weekend.*<\/script><b>Homework/);
  await page.clock.fastForward(1000);
  await tap("Restart");
  expect(await counts(page)).toEqual(["Coins: 130", "Lives: 10", "Wave 1 of 2"]);
});

test("by keys: a file switched to Stump by hand keeps its own values, pauses, and is lost", async () => {
  const file = make("tower-defense", { ...SHORT, lives: 1 });
  writeFileSync(file, readFileSync(file, "utf8").replace('preset: "garden"', 'preset: "stump"'));
  const page = await open(LAPTOP, file);
  const press = async (...keys: string[]) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await moment(page);
    }
  };
  await button(page, "Play").press("Enter");
  await page.clock.runFor(100);
  await press("ArrowRight", "Enter");
  expect(await page.locator(".menu b").allTextContents()).toEqual(["Leaf turret"]);
  await press("Escape");
  expect(await page.locator(".menu, .arcade-overlay").count()).toBe(0);
  await press("Enter", "ArrowRight", "Enter", "KeyU", "ArrowDown", "Digit1");
  expect(await button(page, "Leaf turret ★, x 1, y 0").count()).toBe(1);
  expect(await counts(page)).toEqual(["Coins: 37", "Lives: 1", "Wave 1 of 12"]);
  await press("ArrowUp", "KeyX", "KeyF", "KeyN", "Escape");
  for (let frame = 0; frame < 12; frame++) await page.clock.fastForward(250);
  expect(await counts(page)).toEqual(["Coins: 68", "Lives: 1", "Wave 1 of 12"]);

  await press("Escape");
  await playUntil(page, ".arcade-overlay");
  expect(await headline(page).textContent()).toBe("Overrun in wave 1");
  await expectNoFaults(page);
  await button(page, "Restart").press("Enter");
  expect(await counts(page)).toEqual(["Coins: 100", "Lives: 1", "Wave 1 of 12"]);
});

test("the maker's path is drawn by touch, mouse and keys, and a hopeless one draws a warning", async () => {
  const page = await devices().open(PHONE, `${server().url}/make/tower-defense`);
  const map = page.getByRole("application", { name: "Path" });
  await button(page, "Clear").tap();
  await expect.poll(() => page.locator(".error").textContent()).toContain("“waypoints”");
  await map.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const { x, y, width } = await map.boundingBox();
  const at = (column: number, row: number) => [
    x + ((column + 0.5) * width) / 14,
    y + ((row + 0.5) * width) / 14,
  ];
  await page.touchscreen.tap(...at(0, 0));
  await page.touchscreen.tap(...at(2, 5));
  await page.mouse.move(...at(2, 5));
  await page.mouse.down();
  await page.mouse.move(...at(3, 0));
  await page.mouse.up();
  // Adds two points, removes one, and carries the other a tile on.
  for (const key of "ArrowRight Enter ArrowDown Enter Delete ArrowUp Enter ArrowRight Enter".split(" "))
    await map.press(key);
  const drawn = await page.locator(".maker-preview polyline").first().getAttribute("points");
  expect(drawn).toBe("30,30 210,30 330,30");
  await page.getByLabel("Coins for each enemy").fill("1");
  await expect.poll(() => page.locator(".tip").textContent()).toMatch(/unwinnable.* wave \d+ of 12/);
  expect(await faultsOf(page)).toEqual([]);
});
