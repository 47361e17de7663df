import { expect, test } from "vitest";
import { button, press } from "./support/actions";
import { LAPTOP, PHONE } from "./support/browser";
import { expectUsable, startGame } from "./support/classics";
import { textOf } from "./support/reading";
import { useDevices, useServer } from "./support/setup";

const server = useServer("--no-rate-limits");
const devices = useDevices();

test("tapping suggestions alone finds the secret", async () => {
  const page = await devices().open(PHONE);
  await startGame(page, server().insecureUrl, "twenty-questions");
  await expectUsable(page);
  for (let asked = 1; !(await page.locator(".verdict").count()); asked++) {
    if (!(await page.locator(".ideas button").count())) await press(page, "Shortlist");
    await page.locator(".ideas button").first().tap();
    await expect.poll(() => page.locator(".answers li").count()).toBe(asked);
  }
  expect(await textOf(page, ".verdict h1")).toMatch(/^Found in \d+ questions!$/);
});

test("a typed question shows how it was read, and one that cannot be answered is free", async () => {
  const page = await devices().open(LAPTOP);
  await startGame(page, server().url, "twenty-questions");
  await page.getByLabel("Ask, or guess").fill("is it biger then a fridge");
  await page.keyboard.press("Enter");
  await page.locator(".note", { hasText: "Read as: Is it bigger than a fridge?" }).waitFor();
  await page.keyboard.type("Is it <b>quixotic</b>?\n");
  await page.locator(".note", { hasText: "I cannot answer that one" }).waitFor();
  expect(await textOf(page, ".question")).toBe("Is it <b>quixotic</b>?");
  expect(await textOf(page, ".status h1")).toBe("19 questions left");
  await expectUsable(page);
  await press(page, "Give up");
  await button(page, "Really?").click();
  expect(await textOf(page, ".verdict h1")).toBe(`It was ${await textOf(page, ".orb b")}.`);
});
