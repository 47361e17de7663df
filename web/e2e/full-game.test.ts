import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { arc, chooseWord, download, draw, joinRoom, makeRoomFromHome, press, say } from "./support/actions";
import { LAPTOP, PHONE, TV } from "./support/browser";
import { BLACK, colorAt, pictureOf, RED, scoresOf, secondsLeft, textOf, WHITE } from "./support/reading";
import { BINARY } from "./support/server";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

async function drawRedDisc(page, x) {
  await press(page, "Brush (B)");
  await press(page, "Black");
  await draw(page, arc(x, 300, 120));
  await press(page, "Fill (F)");
  await press(page, "Red");
  await draw(page, [[x, 300]]);
  await expect.poll(() => colorAt(page, x, 300)).toEqual(RED);
  expect(await colorAt(page, 790, 590)).toEqual(WHITE);
}

async function expectSamePicture(drawer, ...others) {
  for (const page of others) await expect.poll(() => pictureOf(page)).toBe(await pictureOf(drawer));
}

test("three players get to the podium through a reload, a late join, a crash and the host leaving", async () => {
  const [host, phone, late, tv] = await Promise.all(
    [LAPTOP, PHONE, LAPTOP, TV].map((size) => devices().open(size)),
  );
  const code = await makeRoomFromHome(host, server().url, "Host");
  await joinRoom(phone, `${server().insecureUrl}/room/${code.toLowerCase()}`, "Phone");
  expect(await phone.evaluate(() => [isSecureContext, crypto.subtle])).toEqual([false, undefined]);
  await tv.goto(`${server().insecureUrl}/tv/${code}`);
  await press(host, "Rounds (turns each): fewer");
  await press(host, "Rounds (turns each): fewer");
  await press(host, "Start the game");

  // The host draws. The phone reloads and a third player joins, and both get the picture so far.
  const first = await chooseWord(host);
  await drawRedDisc(host, 250);
  await phone.reload();
  await joinRoom(late, `${server().url}/room/${code}`, "Late");
  await expectSamePicture(host, phone, late, tv);
  await say(phone, first.toUpperCase());
  await say(late, first);
  await expect.poll(() => textOf(tv, ".reveal h2")).toBe(first);

  // The phone draws by touch, one player guesses, and the server is killed in the middle of the turn.
  const second = await chooseWord(phone);
  await drawRedDisc(phone, 500);
  await say(late, second);
  await late.getByText("You got it!").waitFor();
  await expectSamePicture(phone, host, late, tv);
  await expect.poll(() => secondsLeft(host)).toBeLessThan(74);
  const before = {
    picture: await pictureOf(phone),
    scores: await scoresOf(host),
    seconds: await secondsLeft(host),
  };
  expect(before.scores.Phone).toBeGreaterThan(200);
  await server().kill("SIGKILL");
  await phone.getByText("Reconnecting…").waitFor();
  // Longer than the slack below, so a clock that ran on would show.
  await host.waitForTimeout(10_000);
  await server().restart();
  await host.locator(".offline").waitFor({ state: "detached" });
  expect(Math.abs((await secondsLeft(host)) - before.seconds)).toBeLessThanOrEqual(6);
  await late.reload();
  for (const page of [host, phone, late, tv]) {
    await page.locator(".offline").waitFor({ state: "detached" });
    await expect.poll(() => scoresOf(page)).toEqual(before.scores);
    await expect.poll(() => pictureOf(page)).toBe(before.picture);
  }
  await late.getByText("You got it!").waitFor();
  await press(phone, "Brush (B)");
  await press(phone, "Black");
  await draw(phone, arc(100, 100, 50));
  await expect.poll(() => colorAt(tv, 150, 100)).toEqual(BLACK);

  // The host leaves, which also ends the turn: everyone who is left has the word.
  await press(host, "Menu");
  await press(host, "Leave the room");
  await press(host, "Leave the room");
  await host.getByRole("heading", { name: "Pick a game" }).waitFor();
  await tv.getByText("Phone is now the host").waitFor();
  const third = await chooseWord(late);
  await drawRedDisc(late, 400);
  await say(phone, third);
  await expect.poll(() => textOf(tv, ".reveal h2")).toBe(third);
  const scores = await scoresOf(tv);

  const ranking = Object.keys(scores).sort((a, b) => scores[b] - scores[a]);
  for (const page of [phone, late, tv]) {
    await expect.poll(() => page.locator(".podium bdi").allInnerTexts()).toEqual(ranking);
    await expect
      .poll(() => page.locator(".exhibit bdi:first-child").allInnerTexts())
      .toEqual([first, second, third]);
  }
  const saved = async (page, name) => (await download(page, name)).path();
  const png = readFileSync(await saved(phone, `Save “${second}” by Phone`));
  expect(png).toEqual(readFileSync(await saved(late, `Save “${second}” by Phone`)));
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1600, 1200]);

  await late.getByText("Fair play").click();
  const transcript = await saved(late, "Save the transcript");
  expect(JSON.parse(readFileSync(transcript, "utf8")).nonces).toHaveLength(2);
  expect(execFileSync(BINARY, ["verify", transcript], { encoding: "utf8" })).toContain(
    "The transcript agrees",
  );

  await press(phone, "Play again");
  await expect.poll(() => scoresOf(tv)).toEqual({ Phone: 0, Late: 0 });
});
