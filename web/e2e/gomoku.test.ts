import { expect, test } from "vitest";
import { press } from "./support/actions";
import { PHONE } from "./support/browser";
import { expectUsable } from "./support/classics";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

test("on one device: a first tap aims, a second places, and five in a row wins", async () => {
  const page = await devices().open(PHONE, `${server().insecureUrl}/play/gomoku`);
  await press(page, "Play together on this device");
  await page.getByLabel("Player 2").fill("Kit");
  await page.keyboard.press("Enter");
  const opener = (await page.locator(".status h1").innerText()).replace("’s turn", "");
  const tap = (point: string) => page.locator(`[aria-label="${point}: empty"]`).tap();
  for (const point of ["C3", "A1", "D4", "A2", "F6", "A3", "G7", "A4"]) {
    await tap(point);
    await tap(point);
  }
  await tap("E5");
  await page.getByText("Tap again to place your stone.").waitFor();
  await expectUsable(page);
  await tap("E5");
  await page.getByRole("heading", { name: `${opener} wins!` }).waitFor();
  expect(await page.locator(".grid .won").count()).toBe(5);
});
