import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { button, middleOf, press } from "./support/actions";
import { headline, make, openOffline, scratch, tapAll } from "./support/arcade";
import { LAPTOP, PHONE } from "./support/browser";
import { faultsOf } from "./support/faults";
import { useDevices } from "./support/setup";

const devices = useDevices();

const sums = (length) =>
  Array.from({ length }, (_, number) => ({
    question: `Is ${number} + 1 more than ${number}?`,
    answers: ["Yes", "No", "Never", "At times"],
    correct: [0],
    explanation: "Adding one makes more.",
  }));

function open(device, questions, settings) {
  const pack = join(scratch(), "pack.json");
  writeFileSync(pack, JSON.stringify({ format: 1, questions }));
  return openOffline(devices(), device, make("quiz", settings, "--pack", pack));
}

/** The most play that one frame takes. */
const FRAME = 250;

async function pass(page, milliseconds) {
  for (let passed = 0; passed < milliseconds; passed += FRAME) await page.clock.fastForward(FRAME);
}

const OPEN = ".answer[aria-disabled=false]";

async function until(page, selector) {
  for (let frames = 0; !(await page.locator(selector).count()); frames++) {
    if (frames === 40) throw new Error(`The quiz never showed ${selector}`);
    await pass(page, FRAME);
  }
}

async function start(page) {
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await press(page, "Play");
  await until(page, OPEN);
}

/** From an answer to the next question, or to the end. */
async function untilNext(page) {
  await until(page, ".verdict-bar");
  await until(page, `${OPEN}, .quiz-results`);
}

const answer = (page, text) => page.locator(".answer", { has: page.getByText(text, { exact: true }) });

const keyOf = (page, text) => answer(page, text).locator("kbd").textContent();
const scores = (page) => page.locator(".scores li").allTextContents();
const verdict = (page) => page.locator(".verdict-bar").textContent();

test("one player taps through a quiz on a phone, pauses, and plays again", async () => {
  const page = await open(PHONE, sums(3), { subject: "Sums", praise: "Top work!", timer: 5 });
  await start(page);
  await page.getByText("Sums").waitFor();
  await press(page, "Pause");
  await pass(page, 6000);
  expect(await page.locator(".question h2").isVisible()).toBe(false);
  await page.locator(".arcade-overlay .primary").tap();
  await pass(page, 250);

  // Another finger rests on the question.
  await tapAll(page, [await middleOf(page.locator(".question")), await middleOf(answer(page, "Yes"))]);
  await pass(page, 250);
  expect(await verdict(page)).toMatch(/^Top work! \+10\s*$/);
  // Taps go on until the next question is on the screen.
  const spot = await middleOf(answer(page, "Yes"));
  while (!(await page.getByText("Question 2 of 3").count())) {
    await page.touchscreen.tap(spot.x, spot.y);
    await pass(page, 250);
  }
  await page.touchscreen.tap(spot.x, spot.y);
  await pass(page, 750);
  expect(await page.locator(".verdict-bar").count()).toBe(0);

  const missed = await page.locator(".question h2").textContent();
  await answer(page, "Never").tap();
  await pass(page, 250);
  expect(await verdict(page)).toBe("Not quite. Adding one makes more.");
  expect([await button(page, "Right Yes").count(), await button(page, "Wrong Never").count()]).toEqual([
    1, 1,
  ]);
  await untilNext(page);
  await answer(page, "Yes").tap();
  await untilNext(page);

  expect(await headline(page).textContent()).toBe("2 of 3 right");
  expect(await page.locator(".missed li > *").allTextContents()).toEqual([
    missed,
    "Yes",
    "Adding one makes more.",
  ]);
  await page.clock.resume();
  await page.locator(".arcade-overlay > :not([inert])").waitFor();
  expect(await faultsOf(page)).toEqual([]);
  await press(page, "Play again");
  await page.getByText("Question 1 of 3").waitFor();
  expect(await scores(page)).toEqual(["Score 0"]);
});

test("two teams play by keys and mouse, share the odd question, and a time-out passes the turn", async () => {
  const page = await open(LAPTOP, sums(3), { teams: 2, timer: 5 });
  await page.getByText("Each team gets 1. The one left over is a warm-up").waitFor();
  await start(page);
  const call = () => page.locator(".call").textContent();
  expect(await call()).toBe("Warm-up: all together!");
  await page.keyboard.press(`Digit${await keyOf(page, "Yes")}`);
  await untilNext(page);
  expect([await call(), await scores(page)]).toEqual(["Your turn, Foxes!", ["Foxes 10", "Owls 10"]]);
  await pass(page, 5250);
  expect(await verdict(page)).toBe("Time’s up! Adding one makes more.");
  await untilNext(page);
  expect(await call()).toBe("Your turn, Owls!");
  await answer(page, "Yes").click();
  await untilNext(page);
  expect(await headline(page).textContent()).toBe("The Owls win!");
  expect(await page.locator(".standings-of-teams li").allTextContents()).toEqual(["Owls 20", "Foxes 10"]);
  expect(await page.locator(".missed li").count()).toBe(1);
  await page.clock.resume();
  await page.locator(".arcade-overlay .primary:focus").waitFor();
  await page.keyboard.press("Enter");
  await page.getByText("Question 1 of 3").waitFor();
  expect(await scores(page)).toEqual(["Foxes 0", "Owls 0"]);
});

test("the longest question keeps its answers at 28 px, and a finger that scrolls does not answer", async () => {
  const text = (first, length) => `${first} ${"goes on and on ".repeat(40)}`.slice(0, length - 1).concat(".");
  const answers = [..."ABCDEFGH"].map((letter) => text(letter, 120));
  const question = { question: text("It", 300), answers, correct: [7], explanation: text("Why", 500) };
  const page = await open(PHONE, [question], { timer: 0 });
  await press(page, "Play");
  const buttons = page.locator(".answer[aria-disabled=false]");
  await buttons.last().waitFor();
  const sizes = await buttons.evaluateAll((all) => all.map((one) => getComputedStyle(one).fontSize));
  expect(sizes).toEqual(answers.map(() => "28px"));
  expect(await faultsOf(page)).toEqual([]);

  const session = await page.context().newCDPSession(page);
  const { x, y } = await middleOf(buttons.first());
  for (const [step, type] of ["touchStart", "touchMove", "touchMove", "touchEnd"].entries()) {
    const touchPoints = type === "touchEnd" ? [] : [{ x, y: y - 30 * step }];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await expect.poll(() => page.locator(".stage").evaluate((stage) => stage.scrollTop)).toBeGreaterThan(0);
  await page.clock.runFor(100);
  expect(await buttons.count()).toBe(8);
  await page.keyboard.press("Numpad8");
  await page.locator(".answer:last-child.picked").waitFor();
});
