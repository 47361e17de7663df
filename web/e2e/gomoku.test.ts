import { expect, test } from "vitest";
import { button, press } from "./support/actions";
import { PHONE } from "./support/browser";
import { expectUsable, startGame } from "./support/classics";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

const STILL_PHONE = { ...PHONE, reducedMotion: "reduce" } as const;

async function place(page, point: string) {
  const free = button(page, `${point}: empty`);
  await free.tap();
  await free.tap();
}

test("a first tap aims and a second places, and the computer answers", async () => {
  const page = await devices().open(STILL_PHONE);
  await startGame(page, server().insecureUrl, "gomoku", "Hard");
  await button(page, "E5: nought").waitFor();
  await press(page, "A1: empty");
  await page.getByText("Tap again to place your stone.").waitFor();
  await expectUsable(page);
  await place(page, "D4");
  await expect.poll(() => button(page, /nought$/).count(), { timeout: 5_000 }).toBe(2);
  expect(await button(page, /cross$/).getAttribute("aria-label")).toBe("D4: cross");
});

test("on one device, five in a row wins", async () => {
  const page = await devices().open(STILL_PHONE, `${server().insecureUrl}/play/gomoku`);
  await press(page, "Play together on this device");
  await page.getByLabel("Player 2").fill("Kit");
  await page.keyboard.press("Enter");
  const opener = (await page.locator(".status h1").innerText()).replace("’s turn", "");
  for (const point of ["C3", "A1", "D4", "A2", "F6", "A3", "G7", "A4", "E5"]) await place(page, point);
  await page.getByRole("heading", { name: `${opener} wins!` }).waitFor();
  expect(await page.locator(".grid .won").count()).toBe(5);
});
