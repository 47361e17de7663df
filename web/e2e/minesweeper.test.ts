import { expect, test } from "vitest";
import { press } from "./support/actions";
import { LAPTOP, PHONE } from "./support/browser";
import { expectUsable, playOut, startGame } from "./support/classics";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

const SQUARES = Array.from({ length: 25 }, (_, cell) => cell);
const squares = (page) => page.locator(".cells > button");
const labelsOf = (page): Promise<string[]> =>
  squares(page).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.split(": ")[1]));
const expectLabel = (page, cell: number, label: string | RegExp) =>
  expect.poll(async () => (await labelsOf(page))[cell]).toMatch(label);

const touches = (a: number, b: number) =>
  Math.abs(Math.floor(a / 5) - Math.floor(b / 5)) < 2 && Math.abs((a % 5) - (b % 5)) < 2;
const choose = (cells: number[], count: number): number[][] =>
  count === 0
    ? [[]]
    : cells.flatMap((cell, at) => choose(cells.slice(at + 1), count - 1).map((rest) => [cell, ...rest]));

/** A hidden square that is safe however the five bombs lie. */
function safeSquare(labels: string[]): number | undefined {
  const open = SQUARES.filter((cell) => labels[cell].endsWith("around"));
  const hidden = SQUARES.filter((cell) => !open.includes(cell));
  const numberAt = (cell: number) => Number.parseInt(labels[cell], 10) || 0;
  const fits = (bombs: number[]) =>
    open.every((cell) => bombs.filter((bomb) => touches(bomb, cell)).length === numberAt(cell));
  const risky = new Set(choose(hidden, 5).filter(fits).flat());
  return hidden.find((cell) => !risky.has(cell));
}

test("on a phone: flags by toggle and by long press, and logic alone clears the board", async () => {
  const page = await devices().open(PHONE);
  await startGame(page, server().insecureUrl, "minesweeper");
  const start = (await labelsOf(page)).indexOf("safe start");
  await squares(page).nth(start).tap();
  await expectLabel(page, start, "no bombs around");

  const hidden = (await labelsOf(page)).indexOf("hidden");
  const { x, y } = await squares(page).nth(hidden).boundingBox();
  const finger = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + 20, y: y + 20 }];
  await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await expectLabel(page, hidden, "flag");
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expectUsable(page);
  await press(page, "Flag");
  await squares(page).nth(hidden).tap();
  await expectLabel(page, hidden, "hidden");
  await press(page, "Dig");

  const headline = await playOut(page, ".cells", async () => {
    const safe = safeSquare(await labelsOf(page));
    await squares(page).nth(safe).tap();
    await expectLabel(page, safe, /around/);
  });
  expect(headline).toMatch(/^Cleared in \d+ seconds?!$/);
});

test("on a laptop: flags by right click and by F, and a bomb shows the whole board", async () => {
  const page = await devices().open(LAPTOP);
  await startGame(page, server().url, "minesweeper", "16×16", "Safe start, no guessing");
  await squares(page).first().click({ button: "right" });
  await page.locator('.flag[aria-disabled="false"]').hover();
  await page.keyboard.press("f");
  await expectLabel(page, 0, "hidden");

  const next = '.hidden[aria-disabled="false"]';
  expect(await playOut(page, next, () => page.locator(next).first().press("Enter"))).toBe("Boom!");
  const labels = await labelsOf(page);
  expect(labels.filter((label) => label.endsWith("bomb"))).toHaveLength(40);
  expect(labels.filter((label) => label.endsWith("around"))).toHaveLength(216);
});
