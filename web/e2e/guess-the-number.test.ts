import { expect, test } from "vitest";
import { press } from "./support/actions";
import { LAPTOP, PHONE } from "./support/browser";
import { expectUsable, startGame } from "./support/classics";
import { textOf } from "./support/reading";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

const triesOf = (page) => page.locator(".stat b").first().innerText();

/** Halves what is left until the number is found, and checks the ending. */
async function closeIn(page, enter: (number: number) => Promise<void>, low = 1, high = 100, tries = 1) {
  const number = Math.floor((low + high) / 2);
  await enter(number);
  await expect.poll(() => triesOf(page)).toBe(`${tries}`);
  const hint = await textOf(page, ".answer");
  if (hint === `Higher than ${number}`) return closeIn(page, enter, number + 1, high, tries + 1);
  if (hint === `Lower than ${number}`) return closeIn(page, enter, low, number - 1, tries + 1);
  expect(await textOf(page, ".verdict h1")).toMatch(new RegExp(`^${number}, in ${tries} tr(y|ies)!$`));
  expect(tries).toBeLessThanOrEqual(7);
}

test("by touch, with no text field to bring up a keyboard", async () => {
  const page = await devices().open(PHONE);
  await startGame(page, server().insecureUrl, "guess-the-number");
  expect(await page.locator(".board-frame input").count()).toBe(0);
  await page.locator(".number-line").tap();
  expect(await textOf(page, ".ticket")).toMatch(/^5[01]$/);
  await expectUsable(page);
  await closeIn(page, async (number) => {
    for (const key of [...`${number}`, "Guess"]) await press(page, key);
  });
});

test("by real keys, where a number out of range costs no try", async () => {
  const page = await devices().open(LAPTOP);
  await startGame(page, server().url, "guess-the-number");
  await press(page, "1");
  await page.keyboard.type("09");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("1\n");
  await page.getByText("That cost no try").waitFor();
  await closeIn(page, (number) => page.keyboard.type(`${number}\n`));
});
