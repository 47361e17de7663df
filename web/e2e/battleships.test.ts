import { expect, test } from "vitest";
import { joinRoom, press } from "./support/actions";
import { LAPTOP, PHONE } from "./support/browser";
import { expectUsable } from "./support/classics";
import { textOf } from "./support/reading";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

const labelsOf = (page, sea) =>
  page.locator(`.${sea} .cells > button`).evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
const where = (labels, holds) => labels.flatMap((label, cell) => (holds.test(label) ? [cell] : []));
const SHIP = /: (?!water)/;

async function middleOf(page, sea, cell) {
  const { x, y, width } = await page.locator(`.${sea} .cells`).boundingBox();
  return [x + (width * ((cell % 10) + 0.5)) / 10, y + (width * (Math.floor(cell / 10) + 0.5)) / 10];
}

test("a phone and a laptop place their fleets at once, and fight until one is sunk", async () => {
  const [phone, laptop] = await Promise.all([PHONE, LAPTOP].map((size) => devices().open(size)));
  await laptop.goto(`${server().insecureUrl}/play/battleships`);
  await laptop.getByLabel("Your name").fill("Ada");
  await press(laptop, "Invite a friend to a room");
  await laptop.locator(".lobby").waitFor();
  await joinRoom(phone, laptop.url(), "Kit");
  await press(laptop, "Start the game");

  const battleship = async () => where(await labelsOf(phone, "own"), /battleship/);
  const step = async () => battleship().then(([first, second]) => second - first);
  await expect.poll(battleship).toHaveLength(4);
  const stepBefore = await step();
  await press(phone, "Rotate");
  await expect.poll(step).toBe(11 - stepBefore);
  await press(phone, "Ready");
  await press(laptop, "Ready");
  await laptop.getByText("Pick a square to fire at.").waitFor();
  expect(where(await labelsOf(laptop, "foreign"), SHIP)).toEqual([]);

  const targets = where(await labelsOf(phone, "own"), SHIP);
  const water = where(await labelsOf(laptop, "own"), /water/);
  const open = '.foreign .cells > [aria-disabled="false"]';
  for (const [index, target] of targets.entries()) {
    await laptop.locator(open).first().waitFor();
    await laptop.mouse.click(...(await middleOf(laptop, "foreign", target)));
    if (index === targets.length - 1) break;
    await phone.locator(open).first().waitFor();
    if (index === 1) await expectUsable(phone);
    // The boards swap by themselves too, but only after a pause.
    await phone.evaluate(() => document.querySelector(".foreign .enlarge")?.click());
    const middle = await middleOf(phone, "foreign", water[index]);
    await phone.touchscreen.tap(...middle);
    await phone.touchscreen.tap(...middle);
  }
  expect(await textOf(laptop, ".verdict h1")).toBe("You win!");
  expect(await textOf(phone, ".verdict h1")).toBe("Ada wins!");
  expect(where(await labelsOf(phone, "own"), /sunk/)).toEqual(targets);
  expect(await phone.locator(".foreign .vessel").count()).toBe(5);
});
