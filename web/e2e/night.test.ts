import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { arc, button, chooseWord, download, draw, press, say } from "./support/actions";
import { headline } from "./support/arcade";
import { faultsOf } from "./support/faults";
import { overflowsOf } from "./support/overflow";
import { callTool, gatherPhones } from "./support/party";
import { BLACK, colorAt, secondsLeft, textOf, WHITE } from "./support/reading";
import { useDevices, useServer } from "./support/setup";

const server = useServer("--no-rate-limits");
const devices = useDevices();

const NAMES = ["Ana", "Ben", "Cleo", "Dev", "Eli"];
const DISC = [
  { type: "circle", x: 400, y: 300, r: 150 },
  { type: "fill", x: 400, y: 300, color: "red" },
];

const pointsOn = (page) =>
  page
    .locator(".night-points li")
    .evaluateAll((rows) =>
      rows.map((row) => `${row.querySelector("bdi").textContent} ${row.querySelector("b").textContent}`),
    );

async function look(name, ...pages) {
  for (const [index, page] of pages.entries()) {
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/night-${name}-${index}.png` });
    // The first is a phone, which is where things get tight.
    if (!index) expect([...(await faultsOf(page)), ...(await overflowsOf(page))], name).toEqual([]);
  }
}

/** Everyone makes whatever move is asked of them, until the game is over. */
async function playOut(phones, moveOf) {
  const play = async (phone) => {
    for (let state = await callTool(phone, "get_state"); state.phase !== "finished"; ) {
      const action = await moveOf(state, phone);
      state = await (action
        ? callTool(phone, "act", { action })
        : callTool(phone, "get_state", { wait_seconds: 5 }));
    }
  };
  await Promise.all(phones.map(play));
}

test("five guests and a TV go through three games to the night's podium, and nobody joins twice", async () => {
  const { code, phones, tv } = await gatherPhones(devices(), server(), "sketch", NAMES);
  const [host, ben] = phones;
  const admissions = [];
  for (const page of [...phones, tv])
    page.on(
      "request",
      (request) => /\/(rooms|join|watch|claim)$/.test(request.url()) && admissions.push(request.url()),
    );
  const tvShowsCode = () => tv.getByText(code, { exact: true }).first().waitFor();

  await press(host, "Queue a game");
  await host.locator("dialog .tile", { hasText: "Would You Rather" }).tap();
  await tv.locator(".night-queue", { hasText: "Would You Rather" }).waitFor();
  await look("lobby", host, tv);

  // In each turn the others guess in the order of their seats, so the game ends in that order too.
  await press(host, "Rounds (turns each): fewer");
  await press(host, "Rounds (turns each): fewer");
  await press(host, "Start the game");
  for (const drawer of phones) {
    const word = await chooseWord(drawer);
    await callTool(drawer, "draw", { shapes: DISC });
    await tvShowsCode();
    for (const guesser of phones.filter((phone) => phone !== drawer))
      await callTool(guesser, "guess", { text: word });
  }
  await expect.poll(() => pointsOn(tv)).toEqual(["Ana 5", "Ben 3", "Cleo 2", "Dev 1", "Eli 1"]);
  await button(ben, "Tonight: place 2").waitFor();
  await look("result", host, ben, tv);

  await press(host, "Next: Would You Rather");
  await ben.locator(".rules h1", { hasText: "Would You Rather" }).waitFor();
  await look("second-lobby", ben, tv);
  await callTool(host, "start_game", { settings: { rounds: 1, guess_majority: true } });
  await tv.locator(".party-frame").waitFor();
  await tvShowsCode();
  // All pick A, and Eli alone sees that coming.
  for (const phone of phones) {
    await phone.locator("button.option.a").tap();
    await phone.getByRole("heading", { name: "What will most people pick?" }).waitFor();
    await phone.locator(`button.option.${phone === phones[4] ? "a" : "b"}`).tap();
    await phone.getByRole("heading", { name: "What will most people pick?" }).waitFor({ state: "detached" });
  }
  await playOut([host], ({ actions }) => actions.find(({ type }) => ["reveal", "next"].includes(type)));
  await expect.poll(() => pointsOn(tv)).toEqual(["Ana 6", "Eli 6", "Ben 4", "Cleo 3", "Dev 2"]);

  await press(host, "Tonight");
  await press(host, "Let everyone vote");
  const relay = (page) => page.locator(".candidate", { hasText: "Relay" });
  await host.locator(".candidate").first().waitFor();
  while (!(await callTool(host, "get_state")).night.poll.some(({ game }) => game === "relay"))
    await press(host, "Other games");
  await host.locator(".candidate", { hasNotText: "Relay" }).first().tap();
  for (const phone of phones.slice(1, 4)) await relay(phone).tap();
  await relay(tv).getByText("3 votes").waitFor();
  await tvShowsCode();
  await look("vote", host, ben, tv);
  await press(host, "Next: Relay");
  await press(host, "Start the game");
  await tv.locator(".party-frame").waitFor();
  await tvShowsCode();
  await playOut(phones, async ({ actions, next }, phone) => {
    if (!actions.some(({ type }) => type === "done")) return actions.find(({ type }) => type === "next");
    if (!next.includes("draw")) return { type: "caption", text: "a red moon" };
    await callTool(phone, "draw", { shapes: DISC });
    return { type: "done" };
  });

  await press(host, "Tonight");
  await press(host, "End the night");
  for (const page of [...phones, tv])
    await expect.poll(() => textOf(page, ".finale h1")).toBe("Ana and Eli win the night!");
  expect(await tv.locator(".podium li").allInnerTexts()).toEqual([
    expect.stringMatching(/Ana and Eli\s+1\s+7 points/),
    expect.stringMatching(/Ben\s+3\s+5 points/),
  ]);
  await expect
    .poll(() => tv.locator(".night-games b").allInnerTexts())
    .toEqual(["Sketch", "Would You Rather", "Relay"]);
  expect(await ben.locator(".exhibit").count()).toBeGreaterThanOrEqual(15);
  await tvShowsCode();
  await look("podium", host, ben, tv);

  const saved = await download(ben, "Save the recap");
  if (process.env.SHOTS) await saved.saveAs(`${process.env.SHOTS}/night-recap.png`);
  const redShare = await ben.evaluate(
    async (base64) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]),
      );
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
      return pixels.filter((pixel) => pixel === 0xff2e33e8).length / pixels.length;
    },
    readFileSync(await saved.path(), "base64"),
  );
  expect(redShare, "the drawings' part of the recap").toBeGreaterThan(0.03);
  expect(admissions).toEqual([]);
});

test("an arcade game joins the night: the TV runs it, and the host says who won", async () => {
  const { code, phones, tv } = await gatherPhones(devices(), server(), "sketch", ["Ana", "Ben", "<b>Cleo"]);
  const [host, ben] = phones;
  for (const game of ["Tug of War", "Sketch"]) {
    await press(host, "Queue a game");
    await host.locator("dialog .tile strong", { hasText: game }).tap();
    await host.locator("dialog").waitFor({ state: "detached" });
  }
  await press(host, "Next: Tug of War");
  for (const page of [host, ben, tv]) await page.locator(".rules h1", { hasText: "Tug of War" }).waitFor();
  await look("arcade", host, ben, tv);

  await press(tv, "Play on this screen");
  await press(tv, "Play");
  await tv.locator(".arcade-play").waitFor();
  await tv.getByText(code, { exact: true }).waitFor();
  await look("arcade-playing", tv);
  while (!(await headline(tv).count())) await tv.keyboard.press("l");
  await look("arcade-ending", tv);
  await press(tv, "Back to the room");

  await press(host, /Cleo$/);
  await look("arcade-award", host);
  await press(host, "Give the points");
  await expect.poll(() => pointsOn(tv)).toEqual(["<b>Cleo 5", "Ana 1", "Ben 1"]);
  await look("arcade-counted", ben, tv);
  await press(host, "Next: Sketch");
  await ben.locator(".rules h1", { hasText: "Sketch" }).waitFor();

  // A privacy mode garbles what is read from a canvas, so the recap does without.
  await press(host, "End the night");
  await ben.evaluate(() => {
    CanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) => new ImageData(width, height);
  });
  const saved = await download(ben, "Save the recap");
  if (process.env.SHOTS) await saved.saveAs(`${process.env.SHOTS}/night-recap.svg`);
  expect(saved.suggestedFilename()).toMatch(/\.svg$/);
  expect(readFileSync(await saved.path(), "utf8")).toMatch(/&lt;b&gt;Cleo wins the night!.*>Tug of War</);
});

test("a host keeps a class in order: filter, rename, mute, wipe, longer timers and a hidden code", async () => {
  const { code, phones, tv } = await gatherPhones(devices(), server(), "sketch", [
    "Teacher",
    "Sh1thead",
    "Cleo",
  ]);
  const [host, troll, cleo] = phones;
  await host.getByText("For a class or a stream").tap();
  for (const rule of ["Family filter for names and chat", "Hide the join code"])
    await host.getByLabel(rule).tap();
  await host.getByLabel("2×").tap();
  await tv.getByText("The host has hidden the join code.").waitFor();
  await cleo.locator(".people", { hasText: "Guest 2" }).waitFor();
  for (const page of [host, tv, cleo])
    expect((await page.locator("body").innerHTML()) + (await page.title())).not.toMatch(
      new RegExp(`Sh1t|${code}`),
    );
  await look("rules", host, tv);

  await press(host, "Options for Guest 2");
  await press(host, "Rename");
  await host.getByLabel("New name").fill("Ben");
  await host.keyboard.press("Enter");
  await host.getByLabel("Mute").tap();
  await troll.locator(".people li", { hasText: "Ben" }).getByText("muted").waitFor();
  await look("manage", host);
  await press(host, "Close");
  await say(troll, "can anyone hear me");
  await troll.getByText("only you see this").waitFor();
  await say(cleo, "no");
  await host.locator(".log", { hasText: "Cleo no" }).waitFor();
  expect(await textOf(host, ".log")).not.toContain("hear me");

  await press(host, "Start the game");
  await callTool(host, "act", { action: { type: "pass" } });
  await chooseWord(troll);
  expect(await secondsLeft(troll)).toBeGreaterThan(120);
  await draw(troll, arc(400, 300, 100));
  await expect.poll(() => colorAt(tv, 500, 300)).toEqual(BLACK);
  await press(host, "Menu");
  await press(host, "Wipe this drawing and skip");
  await tv.getByText("The host skipped this one.").waitFor();
  for (const page of [tv, troll]) await expect.poll(() => colorAt(page, 500, 300)).toEqual(WHITE);
  await cleo.locator(".choices").waitFor();
});
