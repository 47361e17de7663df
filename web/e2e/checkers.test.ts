import { expect, test } from "vitest";
import { button, press } from "./support/actions";
import { PHONE } from "./support/browser";
import { expectUsable } from "./support/classics";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

const square = (page, name: string) => button(page, new RegExp(`^${name}: `));

async function tapMove(page, from: string, to: string) {
  await square(page, from).tap();
  await press(page, `${to}: empty, move here`);
}

test("on one device: taps and drags, a compulsory capture, a king, and the last piece taken", async () => {
  const page = await devices().open(PHONE, `${server().insecureUrl}/play/checkers`);
  await press(page, "Play together on this device");
  await page.getByLabel("Player 2").fill("Kit");
  await page.keyboard.press("Enter");
  const black = (await page.locator(".status h1").innerText()).replace("’s turn", "");
  await tapMove(page, "D3", "C4");
  await square(page, "A2").dragTo(square(page, "B3"), { force: true });

  await button(page, "C4: black man, must take").waitFor();
  await expectUsable(page);
  await press(page, "D1: black man");
  await page.getByRole("alert").getByText("The piece on C4 must take, by jumping to A2.").waitFor();
  expect(await square(page, "C4").locator(".shakes").count()).toBe(1);

  await press(page, "A2: empty, move here");
  await button(page, "A2: black king").waitFor();
  await tapMove(page, "A4", "B3");
  await tapMove(page, "A2", "C4");
  await page.getByRole("heading", { name: `${black} wins!` }).waitFor();
  expect(await button(page, /white/).count()).toBe(0);
});
