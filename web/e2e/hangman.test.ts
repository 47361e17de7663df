import { expect, test } from "vitest";
import { press } from "./support/actions";
import { LAPTOP, PHONE } from "./support/browser";
import { expectUsable, startGame } from "./support/classics";
import { textOf } from "./support/reading";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

test("on one phone, a friend's word stays hidden past the pass screen until it is found", async () => {
  const page = await devices().open(PHONE, `${server().insecureUrl}/play/hangman`);
  for (const name of [/on this device$/, "Start the game", /^I am /]) await press(page, name);
  await page.getByLabel("Your secret word").fill("Éclair");
  await page.getByLabel("A clue, if you like").fill("<b>cream</b>");
  for (const name of ["Hide it", /^I am /, "E", "Z"]) await press(page, name);
  await page.getByRole("button", { name: "Z: not in the word" }).waitFor();
  expect(await page.locator(".word span").allTextContents()).toEqual(["É", "", "", "", "", ""]);
  expect(await textOf(page, ".hint bdi")).toBe("<b>cream</b>");
  expect(await page.content()).not.toMatch(/clair/i);
  await expectUsable(page);

  await press(page, "Solve");
  await page.setViewportSize({ width: 390, height: 480 });
  await page.getByLabel("The whole word").fill("eclair");
  await press(page, "Guess");
  expect(await textOf(page, ".verdict h1")).toBe("You got it: ÉCLAIR!");
});

test("alone by real keys, the sixth miss completes the teddy and shows the word", async () => {
  const page = await devices().open(LAPTOP);
  await startGame(page, server().url, "hangman");
  const length = await page.locator(".word span").count();
  for (const [misses, letter] of [..."bcdfgh"].entries()) {
    await page.locator(".keys").waitFor();
    await page.keyboard.press("Enter");
    await page.getByLabel("The whole word").waitFor();
    await page.keyboard.type(`${letter.repeat(length)}\n`);
    await expect.poll(() => page.locator(".arena .piece").count()).toBe(misses + 1);
  }
  const word = (await page.locator(".word .unfound").allTextContents()).join("");
  expect(word).toHaveLength(length);
  expect(await textOf(page, ".verdict h1")).toBe(`The word was ${word}.`);
});
