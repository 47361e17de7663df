import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { button, endGame, press } from "./support/actions";
import { seatAgent } from "./support/agent";
import { Devices, PHONE } from "./support/browser";
import { faultsOf } from "./support/faults";
import { overflowsOf } from "./support/overflow";
import { callTool, gatherPhones, hostRoom, startOnOneDevice, takeDevice } from "./support/party";
import { useServer } from "./support/setup";

const server = useServer("--no-rate-limits");

// A turn lasts 20 seconds at least, so the tests run side by side, and none may close the others' pages.
let devices: Devices;
beforeAll(async () => {
  devices = await Devices.launch({ isFrugal: true });
});
afterAll(async () => {
  await devices.close();
  expect(devices.problems).toEqual([]);
});

/** No page holds one of these for another reason, and there are more than a game here uses. */
const WORDS = [
  ...["walrus", "juggler", "lighthouse", "snowplough", "flamingo", "trombone", "astronaut", "hedgehog"],
  ...["windmill", "lumberjack", "octopus", "scarecrow", "bagpipes", "kangaroo", "toboggan", "mermaid"],
];
const SHORT = { rounds: 1, seconds: 20, words: WORDS };
const IN_HAND = ".word-card:not(.gone) bdi";

/** The global `expect.poll` does not work in tests that run side by side. */
const expectSoon = (read: () => Promise<unknown>, expected: unknown) =>
  vi.waitFor(async () => expect(await read()).toEqual(expected), { timeout: 20_000 });

const wordInHand = (page: Page) => page.locator(IN_HAND).innerText();
const wordsIn = (text: string) => WORDS.filter((word) => text.includes(word));
const listed = (page: Page, name: string) =>
  page.getByRole("list", { name, exact: true }).locator("bdi").allTextContents();
const expectTotals = (page: Page, totals: number[]) =>
  expectSoon(async () => (await page.locator(".totals b").allTextContents()).map(Number), totals);

/** Returns the word that `gesture` has dealt with, once the next one is there. */
async function playWord(page: Page, gesture: () => Promise<unknown>): Promise<string> {
  await page.locator(".call.got[aria-disabled=false]").waitFor();
  const word = await wordInHand(page);
  await gesture();
  await page.locator(IN_HAND, { hasNotText: word }).waitFor();
  return word;
}

/** Sent all at once, so that a slow machine does not spread them out. */
async function tapRepeatedly(page: Page, { x, y, width, height }, times: number) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const point = { x: x + width / 2, y: y + height / 2 };
  const taps = Array.from({ length: times }, () => [touch("touchStart", [point]), touch("touchEnd", [])]);
  await Promise.all(taps.flat());
}

async function swipe(page: Page, by: number) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const middle = () =>
    page.locator(IN_HAND).evaluate((word) => {
      const { top, bottom } = word.getBoundingClientRect();
      return (top + bottom) / 2;
    });
  const y = await middle();
  await touch("touchStart", [{ x: 195, y }]);
  for (const part of [0.5, 1]) await touch("touchMove", [{ x: 195, y: y + by * part }]);
  await expectSoon(middle, expect.closeTo(y + by, -1));
  await touch("touchEnd", []);
}

test.concurrent("on one phone, by taps, swipes and keys, with a slip corrected", async () => {
  const page = await devices.open(PHONE);
  await startOnOneDevice(page, server(), "charades", ["Ann", "Ben", "Cleo", "Dev"], SHORT);
  expect(await takeDevice(page)).toBe("Ann");
  await press(page, "Move Dev to Team A");
  await expectSoon(() => listed(page, "Team A"), ["Ann", "Cleo", "Dev"]);
  await press(page, "Move Ben to Team A");
  await page.getByText("Each team needs at least one player.").waitFor();
  expect(await page.getByRole("switch").count()).toBe(0);
  expect(await faultsOf(page)).toEqual([]);

  await Promise.all([page.locator(".count-in").waitFor(), press(page, "Start")]);
  const warning = page.getByText("10 seconds!").waitFor();
  const gotIt = await button(page, "Got it").boundingBox();
  const tapped = await playWord(page, () => tapRepeatedly(page, gotIt, 5));
  const swiped = await playWord(page, () => swipe(page, -120));
  const skipped = await playWord(page, () => swipe(page, 120));
  const last = await wordInHand(page);
  await warning;
  await page.locator(".time-up").waitFor();
  // Next is about to stand where Got it was.
  await tapRepeatedly(page, gotIt, 2);
  await page.locator(".review").waitFor();
  expect(await listed(page, "Got it")).toEqual([tapped, swiped]);
  expect(await listed(page, "Skipped")).toEqual([skipped, last]);

  // The last word slides under the finger, and stays in its list.
  await page.locator(".entry[aria-disabled=false]").first().waitFor();
  const slip = button(page, skipped);
  await tapRepeatedly(page, await slip.boundingBox(), 5);
  await expectTotals(page, [3, 0]);
  expect(await faultsOf(page)).toEqual([]);
  expect(await listed(page, "Skipped")).toEqual([last]);
  await press(page, "Next");
  await page
    .locator(".pass")
    .getByText(/Team\sB is up/)
    .waitFor();
  await expectTotals(page, [3, 0]);
  expect(await faultsOf(page)).toEqual([]);

  expect(await takeDevice(page)).toBe("Ben");
  await page.locator(".onward[aria-disabled=false]").waitFor();
  await page.keyboard.press("Enter");
  const secret = await wordInHand(page);
  // Now there is a word in hand, and a reload hides it again.
  for (const leave of [() => page.reload(), () => page.evaluate(() => history.back())]) {
    await leave();
    await page.locator(".pass").waitFor();
    expect(wordsIn(await page.content())).toEqual([]);
  }
  await takeDevice(page);
  expect(await playWord(page, () => page.keyboard.press("ArrowUp"))).toBe(secret);
  await playWord(page, () => page.keyboard.press("ArrowDown"));
  await playWord(page, () => press(page, "Skip"));
  expect(await faultsOf(page)).toEqual([]);
  await press(page, "See who won");
  await page.getByRole("heading", { name: "Team A wins!" }).waitFor();
  await expectTotals(page, [3, 1]);
  expect(await faultsOf(page)).toEqual([]);
});

test.concurrent("on phones with a TV, only the actor has the word, and typed guesses score", async () => {
  const { phones, tv, heard } = await gatherPhones(devices, server(), "charades", ["Ann", "Ben", "Cleo"]);
  const [ann, ben, cleo] = phones;
  await callTool(ann, "start_game", { settings: SHORT });
  await expectSoon(() => listed(tv, "Team B"), ["Ben"]);
  await expectSoon(() => listed(cleo, "Team A"), ["Ann", "Cleo"]);
  expect(await button(cleo, /^(Move|Start)/).count()).toBe(0);
  expect(await faultsOf(tv)).toEqual([]);

  const expectOnly = async (shown: string[], pages: Page[]) => {
    for (const page of pages) {
      await page.locator(".audience").waitFor();
      await expectSoon(() => listed(page, "Words so far"), shown.toReversed());
      for (const text of [await page.content(), heard.get(page).join()])
        expect(wordsIn(text).sort()).toEqual(shown.toSorted());
    }
  };
  await press(ann, "Start");
  await expectOnly([], [tv, ben, cleo]);
  const got = await playWord(ann, () => press(ann, "Got it"));
  const guess = async (text: string) => {
    await cleo.getByLabel("Or type a guess").fill(text);
    await press(cleo, "Send");
  };
  await guess("a teapot");
  await ann.locator(".latest-line", { hasText: "a teapot" }).waitFor();
  const typed = await playWord(ann, async () => guess(await wordInHand(ann)));
  await expectOnly([got, typed], [tv, ben, cleo]);
  await expectTotals(tv, [2, 0]);
  expect(await ben.getByLabel("Or type a guess").count()).toBe(0);
  expect(await faultsOf(cleo)).toEqual([]);

  await press(ben, got);
  await expectSoon(() => listed(tv, "Got it"), [typed]);
  expect(await faultsOf(tv)).toEqual([]);
  await press(cleo, "Next");
  await press(ben, "Start");
  await playWord(ben, () => press(ben, "Got it"));
  await playWord(ben, () => press(ben, "Got it"));
  await tv.getByText("Ben is acting").first().waitFor();
  expect(await faultsOf(tv)).toEqual([]);
  await press(ben, "See who won");
  for (const page of [tv, ann]) await page.getByRole("heading", { name: "Team B wins!" }).waitFor();
  await expectTotals(tv, [1, 2]);
});

test("in a secure context, tilts score in portrait and landscape, as do an agent's guesses", async () => {
  const page = await devices.open(PHONE);
  // Stands in for iOS's question, which the player turns down once.
  await page.addInitScript(() => {
    const answers = ["denied"];
    DeviceOrientationEvent.requestPermission = async () => answers.pop() ?? "granted";
  });
  const session = await page.context().newCDPSession(page);
  const hold = async (beta: number, gamma: number, state?: string) => {
    await session.send("DeviceOrientation.setDeviceOrientationOverride", { alpha: 0, beta, gamma });
    if (state) await page.locator(`[data-tilt=${state}]`).waitFor();
  };
  const secure = { insecureUrl: server().url };
  const code = await hostRoom(page, secure, "charades", "Ann");
  await seatAgent(server(), "join_room", { code, name: "Rival" });
  const mate = await seatAgent(server(), "join_room", { code, name: "Mate" });
  const words = WORDS.map((word) => `a ${word} rollerblading upstairs`);
  await callTool(page, "start_game", { settings: { seconds: 120, words } });
  await page.getByRole("switch", { name: "Tilt" }).tap();
  await page.getByText("The browser did not allow motion sensors").waitFor();
  await page.context().grantPermissions(["accelerometer", "gyroscope", "magnetometer"]);
  await page.getByRole("switch", { name: "Tilt", checked: false }).tap();
  await page.reload();
  await hold(5, 0);
  await page.getByRole("switch", { name: "Tilt", checked: true }).waitFor();
  await press(page, "Start");
  await page.getByText("Hold the phone upright").waitFor();

  const grips = [
    { width: 390, height: 844, upright: [80, 0], up: [10, 0], down: [150, 0] },
    { width: 844, height: 390, upright: [0, -80], up: [0, -10], down: [179, 30] },
  ];
  for (const [points, { width, height, upright, up, down }] of grips.entries()) {
    await page.setViewportSize({ width, height });
    for (const lean of [up, down]) {
      await hold(...upright, "armed");
      await playWord(page, () => hold(...lean, "spent"));
      await expectTotals(page, [points + 1, 0]);
    }
    expect(await overflowsOf(page)).toEqual([]);
  }
  await playWord(page, async () => mate.call("guess", { text: await wordInHand(page) }));
  await expectTotals(page, [3, 0]);
  await endGame(page);
  await page.locator(".verdict").waitFor();
});
