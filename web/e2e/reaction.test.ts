import { expect, test } from "vitest";
import { press } from "./support/actions";
import { headline, make, openOffline, tapAll } from "./support/arcade";
import { LAPTOP, PHONE } from "./support/browser";
import { faultsOf } from "./support/faults";
import { useDevices } from "./support/setup";

const devices = useDevices();

const lampOf = (page) => page.locator(".lamp b").last().textContent();
const notesOf = (page) => page.locator(".zone .note span").allTextContents();
const scoresOf = async (page) => (await page.locator(".tally b").allTextContents()).map(Number);

async function start(device, settings) {
  const page = await openOffline(devices(), device, make("reaction", settings));
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await press(page, "Play");
  return page;
}

async function runUntil(page, isThere) {
  for (let frames = 0; !(await isThere()); frames++) {
    expect(frames).toBeLessThan(50);
    await page.clock.fastForward(250);
  }
}

const runTo = (page, word) => runUntil(page, async () => (await lampOf(page)) === word);
const runToEnd = (page) => runUntil(page, () => headline(page).count());

/** axe needs the clock to run. */
async function expectNoFaults(page) {
  await page.clock.resume();
  expect(await faultsOf(page)).toEqual([]);
}

test("two play by touch: a dead heat, an early tap and a fair win", async () => {
  const page = await start(PHONE, { points: 2 });
  const [top, bottom] = [
    { x: 200, y: 100 },
    { x: 200, y: 740 },
  ];
  const tap = async (...fingers) => {
    await tapAll(page, fingers);
    await page.clock.runFor(32);
  };
  await runTo(page, "GO!");
  await tap(top, bottom);
  expect(await notesOf(page)).toEqual(["Dead heat!", "Dead heat!"]);

  await runTo(page, "Wait…");
  await tap(top);
  expect(await notesOf(page)).toEqual(["Too early!", "Your point!"]);
  expect(await page.getByRole("status").textContent()).toContain("Cat 0, Bear 1");

  await runTo(page, "GO!");
  await tap(bottom);
  await tap(top);
  expect(await notesOf(page)).toEqual(["32 ms behind", "First!"]);
  expect(await page.locator(".near .note b").textContent()).toMatch(/^\d+ ms$/);
  await runToEnd(page);
  expect(await headline(page).textContent()).toBe("Bear wins!");

  await page.clock.resume();
  await press(page, "Restart");
  expect(await scoresOf(page)).toEqual([0, 0]);
  await expectNoFaults(page);
});

test("four play by keys, and a pause on GO starts the wait anew", async () => {
  const page = await start(LAPTOP, { players: 4, points: 1, fake_outs: true });
  const hit = async (code) => {
    await page.keyboard.press(code);
    await page.clock.runFor(150);
  };
  await runTo(page, "Wait…");
  await hit("KeyZ");
  await runTo(page, "GO!");
  await hit("Escape");
  expect(await lampOf(page)).toBe("Ready");
  await hit("Escape");
  await hit("KeyQ");
  expect(await lampOf(page)).toBe("Ready");

  await runTo(page, "GO!");
  for (const code of ["KeyZ", "KeyM", "KeyP"]) await hit(code);
  expect(await notesOf(page)).toEqual(["Too slow", "150 ms behind", "Too early!", "First!"]);
  expect(await scoresOf(page)).toEqual([0, 0, 0, 1]);
  await runToEnd(page);
  expect(await headline(page).textContent()).toBe("Owl wins!");
  await expectNoFaults(page);
});
