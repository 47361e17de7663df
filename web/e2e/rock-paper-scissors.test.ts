import { expect, test } from "vitest";
import { press } from "./support/actions";
import { MOVING, PHONE } from "./support/browser";
import { expectUsable, startGame } from "./support/classics";
import { textOf } from "./support/reading";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

test("against the computer: think of one, go, and see how it fares", async () => {
  const page = await devices().open(PHONE);
  await startGame(page, server().insecureUrl, "rock-paper-scissors");
  await press(page, "Go!");
  const winning = (await textOf(page, ".thoughts .wins")).split("\n")[0];
  const beaten = { Rock: "scissors", Paper: "rock", Scissors: "paper" }[winning];
  await page.getByText(`Computer shows ${beaten}.`).waitFor({ state: "attached" });
  await expectUsable(page);
  await press(page, "Finish");
  expect(await textOf(page, ".verdict h1")).toBe("1 round played");
});

test("a match on one passed device, whose verdict waits for the fists", async () => {
  const page = await devices().open(PHONE);
  await page.clock.install();
  await page.goto(`${server().insecureUrl}/play/rock-paper-scissors`);
  await press(page, "Play together on this device");
  await press(page, "Start the game");
  await press(page, "I am Player 1");
  await press(page, "Rock");
  await press(page, "I am Player 2");
  await page.locator(".ready.seat-0").waitFor();
  expect(await page.locator('.picks [aria-pressed="true"]').count()).toBe(0);
  await press(page, "Paper");
  await page.locator(".caption", { hasText: "Paper covers rock" }).waitFor();
  await expectUsable(page);

  await press(page, "Scissors");
  await press(page, "I am Player 1");
  expect(await textOf(page, ".caption")).toContain("Player 2 takes the round");
  await page.emulateMedia(MOVING);
  await page.clock.pauseAt(Date.now() + 4_000);
  await press(page, "Paper");
  await page.locator(".shaking").waitFor();
  expect(await page.locator(".side > b").allInnerTexts()).toEqual(["0", "1"]);
  expect(await page.locator(".verdict").count()).toBe(0);
  await page.clock.runFor(1_500);
  expect(await textOf(page, ".verdict h1")).toBe("Player 2 wins!");
});
