import { expect, test } from "vitest";
import { press } from "./support/actions";
import { MOVING, PHONE } from "./support/browser";
import { expectUsable, startGame } from "./support/classics";
import { textOf } from "./support/reading";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

const tallyOf = async (page) => (await page.locator(".stat b").allInnerTexts()).slice(0, 2).map(Number);

test("flips add up, last through a reload, and end when the player says so", async () => {
  const page = await devices().open(PHONE);
  await startGame(page, server().insecureUrl, "coin-flip");
  for (let flips = 1; flips <= 4; flips++) {
    await press(page, "Flip");
    await page.locator(`.recent li:nth-child(${flips})`).waitFor();
  }
  await expectUsable(page);

  await page.reload();
  const result = await textOf(page, ".status h1");
  const faces = await page.locator(".recent li").allTextContents();
  expect(result.slice(0, 5)).toBe(faces[3]);
  expect(await tallyOf(page)).toEqual(
    ["Heads", "Tails"].map((face) => faces.filter((one) => one === face).length),
  );
  await press(page, "Finish");
  expect(await textOf(page, ".verdict h1")).toBe("4 flips in all");
});

test("nothing tells the result while the coin is in the air", async () => {
  const page = await devices().open({ ...PHONE, ...MOVING });
  await page.clock.install();
  await startGame(page, server().insecureUrl, "coin-flip");
  await page.clock.pauseAt(Date.now() + 4_000);
  await press(page, "Flip");
  await page.getByRole("heading", { name: "Up it goes…" }).waitFor();
  expect([await tallyOf(page), await page.locator(".recent li").count()]).toEqual([[0, 0], 0]);
  await page.clock.runFor(1_500);
  expect((await tallyOf(page)).sort()).toEqual([0, 1]);
});
