import { expect, test } from "vitest";
import { PHONE } from "./support/browser";
import { expectUsable, startGame } from "./support/classics";
import { textOf } from "./support/reading";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

const card = (page, cell) => page.locator(".deck > button").nth(cell);

/** Turns the first card of a try, which stays up for as long as it takes to read it. */
async function read(page, cell) {
  await card(page, cell).tap();
  await card(page, cell).locator(".up").waitFor();
  return (await card(page, cell).getAttribute("aria-label")).slice("A1: ".length);
}

test("alone: faces stay out of the page until they are turned, and a good memory clears the table", async () => {
  const page = await devices().open(PHONE);
  await startGame(page, server().insecureUrl, "memory");
  const backs = await page.locator(".deck > button").evaluateAll((all) => all.map((one) => one.innerHTML));
  expect([backs.length, new Set(backs).size]).toEqual([16, 1]);

  const seen = new Map();
  let tries = 0;
  for (let cell = 0; cell < 16; cell++) {
    if ((await card(page, cell).getAttribute("class")).includes("won")) continue;
    const face = await read(page, cell);
    if (cell === 0) await expectUsable(page);
    const last = page.locator('.deck > [aria-disabled="false"]').last();
    await (seen.has(face) ? card(page, seen.get(face)) : last).tap();
    seen.set(face, cell);
    tries++;
    await page.getByText(`Tries ${tries}`, { exact: true }).waitFor();
  }
  expect(await textOf(page, ".verdict h1")).toBe(`All pairs in ${tries} tries!`);
  expect(seen.size).toBe(8);
  await page.getByText(`Best ${tries}`, { exact: true }).waitFor();
});
