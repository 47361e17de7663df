import { expect, test } from "vitest";
import { joinRoom, makeRoom, press, say } from "./support/actions";
import { LAPTOP, PHONE } from "./support/browser";
import { textOf } from "./support/reading";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

const boardOf = (page) =>
  page.locator(".grid button").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
const freeCell = (page) => page.locator('.grid [aria-disabled="false"]').first();

test("against the computer: it opens, the game resumes from the home page, and hard is not beaten", async () => {
  const page = await devices().open(PHONE, `${server().insecureUrl}/play/tic-tac-toe`);
  await page.getByLabel("Hard").check();
  await press(page, "Play the computer");
  await freeCell(page).waitFor();
  const opening = await boardOf(page);
  expect(opening.filter((cell) => cell.endsWith("nought"))).toHaveLength(1);

  await page.goto(server().insecureUrl);
  const resume = page.getByRole("link", { name: /Resume/ });
  await resume.waitFor();
  await server().kill("SIGTERM");
  await server().restart();
  await resume.tap();
  await expect.poll(() => boardOf(page)).toEqual(opening);
  for (;;) {
    await page.locator('.verdict, .grid [aria-disabled="false"]').first().waitFor();
    if (await page.locator(".verdict").count()) break;
    await freeCell(page).tap();
  }
  expect(await textOf(page, ".verdict h1")).toMatch(/Computer wins!|It’s a draw/);
  await press(page, "Play again");
  await expect
    .poll(async () => (await boardOf(page)).filter((cell) => cell.endsWith("empty")).length)
    .toBe(8);
});

test("on one device, by keyboard alone", async () => {
  const page = await devices().open(LAPTOP, `${server().url}/play/tic-tac-toe`);
  await press(page, "Play together on this device");
  await page.getByLabel("Player 2").fill("Kit");
  await page.keyboard.press("Enter");
  const opener = (await textOf(page, ".status h1")).replace("’s turn", "");
  await freeCell(page).focus();
  for (const arrows of [[], ["Down"], ["Up", "Right"], ["Down"], ["Up", "Right"]]) {
    await freeCell(page).waitFor();
    for (const arrow of arrows) await page.keyboard.press(`Arrow${arrow}`);
    await page.keyboard.press("Enter");
  }
  await page.getByRole("heading", { name: `${opener} wins!` }).waitFor();
});

test("in a room that was made for Sketch, with a third person watching", async () => {
  const [host, guest, third] = await Promise.all([LAPTOP, PHONE, PHONE].map((size) => devices().open(size)));
  const code = await makeRoom(host, server().url, "Host");
  await joinRoom(guest, `${server().insecureUrl}/room/${code}`, "Guest");
  await joinRoom(third, `${server().insecureUrl}/room/${code}`, "Third");
  await press(host, "Change game");
  await press(host, /Tic-Tac-Toe/);
  await host.getByLabel("Crosses").check();
  await press(host, "Start the game");
  await third.locator(".grid").waitFor();
  await say(third, "go on");
  await guest.getByText("go on").waitFor();
  for (const [index, cell] of ["A1", "B1", "A2", "B2", "C3", "B3"].entries())
    await press(index % 2 ? guest : host, `${cell}: empty`);
  await guest.getByRole("heading", { name: "You win!" }).waitFor();
  await third.getByRole("heading", { name: "Guest wins!" }).waitFor();
});
