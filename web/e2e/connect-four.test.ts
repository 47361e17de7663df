import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { press } from "./support/actions";
import { LAPTOP, PHONE } from "./support/browser";
import { expectUsable, playOut, startGame } from "./support/classics";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

const OPEN_COLUMN = '.columns [aria-disabled="false"]';
const columnsOf = (page: Page) =>
  page.locator(".columns button").evaluateAll((columns) => columns.map((column) => column.ariaLabel));

test("on a phone: hard opens in the centre, a reload keeps the board, and hard wins", async () => {
  const page = await devices().open(PHONE);
  await startGame(page, server().insecureUrl, "connect-four", "Hard");
  await page.locator(OPEN_COLUMN).first().waitFor();
  await expectUsable(page);
  const opening = await columnsOf(page);
  expect(opening.slice(2, 4)).toEqual(["Column 3, empty", "Column 4, from the bottom: yellow"]);
  await page.reload();
  await expect.poll(() => columnsOf(page)).toEqual(opening);

  const headline = await playOut(page, OPEN_COLUMN, () => page.locator(OPEN_COLUMN).first().tap());
  expect(headline).toBe("Computer wins!");
  expect(await page.locator(".rack .winning").count()).toBeGreaterThanOrEqual(4);
});

test("on one device, by keyboard alone: a full column is refused, and the four are marked", async () => {
  const page = await devices().open(LAPTOP, `${server().url}/play/connect-four`);
  await press(page, "Play together on this device");
  await page.getByLabel("Player 2").fill("Kit");
  await page.keyboard.press("Enter");
  const type = async (keys: string[]) => {
    for (const key of keys) {
      await page.locator(OPEN_COLUMN).first().waitFor();
      await page.keyboard.press(key);
    }
  };
  await type([..."1111111"]);
  await page.getByText("Column 1 is full. Pick another.").first().waitFor();
  await type([..."565656", "ArrowRight", "Enter"]);
  await page.locator(".verdict").waitFor();
  expect(await page.locator(".rack .winning").count()).toBe(4);
});
