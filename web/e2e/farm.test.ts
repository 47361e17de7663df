import { expect, test } from "vitest";
import { button, middleOf, press } from "./support/actions";
import { headline, make, openOffline, tapAll } from "./support/arcade";
import { LAPTOP, MOVING, PHONE } from "./support/browser";
import { faultsOf } from "./support/faults";
import { textOf } from "./support/reading";
import { useDevices } from "./support/setup";

const devices = useDevices();

const SEASON = { goal_coins: 35, goal_days: 3 };

const open = (device, settings) => openOffline(devices(), device, make("farm", settings));
const plot = (page, number) => page.locator(".plots button").nth(number - 1);
const plots = (page, state) => page.getByRole("button", { name: new RegExp(`^Plot \\d+: ${state}`) }).count();

async function pass(page, milliseconds = 250) {
  for (let left = milliseconds; left > 0; left -= 250) await page.clock.fastForward(250);
}

async function endingOf(page) {
  await pass(page, 1750);
  await headline(page).waitFor();
  await expect.poll(() => pass(page).then(() => page.locator(".arcade-overlay [inert]").count())).toBe(0);
  return headline(page).innerText();
}

test("a season is won by touch, with taps, several fingers and swipes", async () => {
  const page = await openOffline(devices(), { ...PHONE, ...MOVING }, make("farm", SEASON));
  await press(page, "Play");
  expect(await textOf(page, ".guide")).toBe("Tap a plot to till it.");
  const row = await Promise.all([1, 2, 3, 4, 5, 6].map((number) => middleOf(plot(page, number))));
  const touch = await page.context().newCDPSession(page);
  const swipe = async () => {
    // Fast enough to skip plots, and to be a fling.
    const start = Date.now() / 1000;
    const moves = [["touchStart", row[0]], ["touchMove", row[2]], ["touchMove", row[5]], ["touchEnd"]];
    for (const [step, [type, ...touchPoints]] of moves.entries())
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step / 100 });
    await pass(page);
  };
  await tapAll(page, row.slice(0, 3));
  for (const { x, y } of row.slice(3)) await page.touchscreen.tap(x, y);
  await pass(page);
  expect(await plots(page, "tilled")).toBe(6);
  await swipe();
  for (const days of ["2 days", "1 day"]) {
    expect(await plots(page, `Turnip, dry, ${days} to go`)).toBe(6);
    await swipe();
    await press(page, "Sleep");
    await pass(page, 1750);
  }
  await swipe();
  await press(page, "Sell the basket: 6 in it, for 30 coins");
  expect(await endingOf(page)).toBe("What a harvest!");
  expect(await textOf(page, ".arcade-overlay .lead")).toBe("38 of 35 coins on day 3");
  await press(page, "Restart");
  expect(await plots(page, "grass")).toBe(24);
  expect(await faultsOf(page)).toEqual([]);
});

test("a season is lost by keys, when the plants get no water", async () => {
  const page = await open(LAPTOP, SEASON);
  await press(page, "Play");
  await plot(page, 1).waitFor();
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    await pass(page);
  };
  await type("Space+ArrowRight", "ArrowDown", "Enter");
  expect(await plots(page, "tilled")).toBe(3);
  await type("Digit3", "Space");
  expect(await textOf(page, ".guide")).toBe("That seed won’t ripen before the season ends.");
  await type("Digit1", "Space");
  for (const _ of [1, 2]) {
    await type("KeyN");
    await pass(page, 1500);
  }
  expect(await plot(page, 8).getAttribute("aria-label")).toBe("Plot 8: Turnip, dry, 2 days to go");
  expect(await faultsOf(page)).toEqual([]);
  await type("KeyN");
  expect(await endingOf(page)).toBe("The season is over");
});

test("a farm saves itself, and no save is replaced unasked", async () => {
  const page = await open(LAPTOP, { title: "Ours" });
  const stored = () => page.evaluate(() => localStorage["parlor.v1.farm.endless.Ours"]);
  const work = async () => {
    await plot(page, 1).click();
    await pass(page);
  };
  await press(page, "Play");
  await work();
  await work();
  await page.reload();
  await press(page, "Play");
  expect(await textOf(page, ".gate h2")).toBe("Your farm is waiting: day 1, 18 coins.");
  await press(page, "Go on");
  expect(await plots(page, "Turnip, dry")).toBe(1);

  const saved = await stored();
  for (const name of ["Pause", "Restart", "New farm", "Keep it"]) await press(page, name);
  expect(await stored()).toBe(saved);

  const damaged = saved.slice(0, 50);
  await page.evaluate((text) => localStorage.setItem("parlor.v1.farm.endless.Ours", text), damaged);
  await page.reload();
  await press(page, "Play");
  expect(await textOf(page, ".gate h2")).toContain("damaged");
  await press(page, "Play without saving");
  await work();
  expect(await textOf(page, ".guide")).toContain("This farm is not being saved.");
  expect([await plots(page, "tilled"), await stored()]).toEqual([1, damaged]);

  for (const name of ["Pause", "Restart", "New farm", "Delete it"]) await press(page, name);
  await button(page, "Sleep").waitFor();
  expect(await textOf(page, ".guide")).toBe("Tap a plot to till it.");
  expect(JSON.parse(await stored()).farm.coins).toBe(20);
});
