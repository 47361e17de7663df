import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { press } from "./support/actions";
import { PHONE } from "./support/browser";
import { expectUsable, startGame } from "./support/classics";
import { textOf } from "./support/reading";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

const DECK = new URL("../../locales/en/decks/word-chain.txt", import.meta.url);
const WORDS = readFileSync(DECK, "utf8").replace(/^#.*/, "").trim().split(/\s+/);

test("with a phone's keyboard open, a made-up word is refused, a real one is answered, and passes lose", async () => {
  const page = await devices().open(PHONE);
  await startGame(page, server().insecureUrl, "word-chain");
  await page.setViewportSize({ width: 390, height: 480 });
  const plates = page.locator("li:not(.next) .plate");
  await plates.waitFor();
  const first = (await plates.textContent())?.toLowerCase();
  const letter = (await textOf(page, ".next .shared")).slice(-1).toLowerCase();

  const field = page.getByLabel("Your word");
  await field.fill(`${letter}qzt`);
  await press(page, "Play");
  await page.getByText("is not in the dictionary").waitFor();
  await expectUsable(page);
  await field.fill(WORDS.find((word) => word.startsWith(letter) && word !== first) ?? "");
  await page.keyboard.press("Enter");
  await expect.poll(() => plates.count(), { timeout: 5000 }).toBe(3);
  expect(await field.inputValue()).toBe("");
  expect(await field.evaluate((input) => input === document.activeElement)).toBe(true);

  for (const name of ["Pass", "Pass", "Give up"]) await press(page, name);
  expect(await textOf(page, ".verdict h1")).toBe("Computer wins!");
});
