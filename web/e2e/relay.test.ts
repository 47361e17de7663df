import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { arc, button, download, draw, press, tapFiveTimes } from "./support/actions";
import { seatAgent } from "./support/agent";
import { MOVING, PHONE } from "./support/browser";
import { faultsOf } from "./support/faults";
import { callTool, gatherPhones, startOnOneDevice, takeDevice } from "./support/party";
import { BLACK, colorAt, RED, textOf, WHITE } from "./support/reading";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

const RED_DISC = [
  { type: "circle", x: 400, y: 300, r: 100 },
  { type: "fill", x: 400, y: 300, color: "red" },
];
const ACROSS = [
  [200, 300],
  [400, 300],
  [600, 300],
];

/** How many pixels of a canvas or a PNG have this colour. */
const countIn = (page, source, color) =>
  page.evaluate(
    async ([source, color]) => {
      const image = await createImageBitmap(
        typeof source === "string" ? document.querySelector(source) : new Blob([new Uint8Array(source)]),
      );
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer);
      const [wanted] = new Uint32Array(new Uint8Array([...color, 255]).buffer);
      return pixels.filter((pixel) => pixel === wanted).length;
    },
    [source, color],
  );

async function saveChain(page) {
  const saved = await download(page, "Save this chain as a picture");
  return { name: saved.suggestedFilename(), png: readFileSync(await saved.path()) };
}

test("four people pass one phone, see what became of the word, and save it", async () => {
  const page = await devices().open({ ...PHONE, ...MOVING });
  const names = ["Ana", "Ben", "Cleo", "Dev"];
  await startOnOneDevice(page, server(), "relay", names, { seconds: 20, words: ["quokka"] });
  const expectPassScreen = async (turn) => {
    await page.locator(".pass", { hasText: `Turn ${turn} of 4` }).waitFor();
    expect(await page.content()).not.toMatch(/quokka|red pole|<canvas/);
  };

  await expectPassScreen(1);
  const first = await takeDevice(page);
  expect(await textOf(page, ".prompt bdi")).toBe("quokka");
  await page.reload();
  await expectPassScreen(1);
  await takeDevice(page);
  await press(page, "Red");
  await draw(page, ACROSS);
  await press(page, "Done");
  // The only player at work is done, so these are the last three seconds.
  await press(page, "Wait, not done!");
  await page.locator(".pad").waitFor();
  await tapFiveTimes(button(page, "Done"));

  await expectPassScreen(2);
  await page.goBack();
  await expectPassScreen(2);
  const second = await takeDevice(page);
  await expect.poll(() => colorAt(page, 400, 300)).toEqual(RED);
  expect(await page.content()).not.toMatch(new RegExp(`quokka|\\b${first}\\b`));
  await page.setViewportSize({ width: 390, height: 400 });
  for (const part of [".picture", ".desk input"]) {
    const bottom = () => page.locator(part).evaluate((one) => one.getBoundingClientRect().bottom);
    await expect.poll(bottom).toBeLessThan(400);
  }
  expect((await page.locator(".picture").boundingBox()).height).toBeGreaterThan(200);
  await page.setViewportSize(PHONE.viewport);
  await page.getByLabel("Type what you see").fill("<b>red pole</b>");
  await press(page, "Done");

  await expectPassScreen(3);
  await takeDevice(page);
  expect(await textOf(page, ".prompt bdi")).toBe("<b>red pole</b>");
  await draw(page, arc(400, 300, 150));
  await press(page, "Done");

  await expectPassScreen(4);
  await takeDevice(page);
  // Left in the field until the time runs out.
  await page.getByLabel("Type what you see").fill("A round Quokka!");

  await page.locator(".showing").waitFor();
  await tapFiveTimes(button(page, "Next"));
  await expect.poll(() => countIn(page, ".newest canvas", RED)).toBeGreaterThan(12_000);
  expect(await page.locator(".strip li").count()).toBe(2);
  expect(await button(page, "Save this chain as a picture").count()).toBe(0);
  for (const count of [3, 4, 5]) {
    await press(page, "Next");
    await page.locator(`.strip li:nth-child(${count})`).waitFor();
  }
  await page.locator(".ending", { hasText: /quokka.*A round Quokka!.*It survived!/ }).waitFor();
  await press(page, `${second} wrote: <b>red pole</b>`);
  await page.locator(".newest", { hasText: "<b>red pole</b>" }).waitFor();

  const { name, png } = await saveChain(page);
  expect([name, png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["Relay-quokka.png", 2112, 1278]);
  for (const color of [RED, BLACK]) expect(await countIn(page, [...png], color)).toBeGreaterThan(500);
  await press(page, "Finish");
  await page.getByRole("heading", { name: "One word made it all the way!" }).waitFor();
  await press(page, "Play again");
  await expectPassScreen(1);
});

test("two phones, an agent and a bot run four chains at once in front of a TV", async () => {
  const { code, phones, tv, heard } = await gatherPhones(devices(), server(), "relay", ["Ana", "Ben"]);
  const [ana, ben] = phones;
  const agent = await seatAgent(server(), "join_room", { name: "Agent", code });
  await callTool(ana, "add_bot");
  const words = ["giraffe", "lighthouse", "snowman", "umbrella"];
  await callTool(ana, "start_game", { settings: { seconds: 120, words } });
  const knownTo = async (page, secrets) => {
    const known = heard.get(page).join() + (await page.content());
    return secrets.filter((secret) => known.includes(secret));
  };
  const agentsTurn = (turn) => agent.until(({ view }) => view.turn === turn);
  const allDraw = async (turn, pages) => {
    for (const page of pages) {
      await page.locator(".pad").waitFor();
      await draw(page, arc(400, 300, 150));
      await press(page, "Done");
    }
    await agentsTurn(turn);
    await agent.call("draw", { shapes: RED_DISC });
    await agent.call("act", { text: "done" });
  };
  const allCaption = async (turn, text) => {
    for (const page of phones) {
      await page.getByLabel("Type what you see").fill(text);
      await expect.poll(() => countIn(page, ".picture", WHITE)).toBeLessThan(1600 * 1200);
      if (page === ana && turn === 2) expect(await faultsOf(page)).toEqual([]);
      await page.keyboard.press("Enter");
    }
    await agentsTurn(turn);
    const png = [...Buffer.from((await agent.raw("view_canvas")).content[0].data, "base64")];
    expect(await countIn(tv, png, WHITE)).toBeLessThan(800 * 600);
    await agent.call("act", { text });
  };

  for (const page of phones) {
    const word = await textOf(page, ".prompt bdi");
    expect(await knownTo(page, words)).toEqual([word]);
  }
  expect(await ben.locator(".colors button").count()).toBe(3);
  await draw(ben, ACROSS);
  for (const [tool, color] of [
    ["Eraser (E)", WHITE],
    ["Undo (Ctrl+Z)", BLACK],
    ["Clear", WHITE],
  ]) {
    await press(ben, tool);
    if (tool.startsWith("Eraser")) await draw(ben, [[400, 300]]);
    await expect.poll(() => colorAt(ben, 400, 300)).toEqual(color);
  }
  await press(ben, "Black");
  await draw(ben, ACROSS);
  expect(await faultsOf(ben)).toEqual([]);
  await tapFiveTimes(button(ben, "Done"));
  await tv.locator(".studio .done", { hasText: "Ben" }).waitFor();
  expect(await ben.locator(".pad").count()).toBe(0);
  expect(await tv.locator(".studio .done", { hasText: "Ana" }).count()).toBe(0);
  expect(await tv.getByRole("timer").count()).toBe(1);
  expect(await faultsOf(tv)).toEqual([]);

  await allDraw(1, [ana]);
  await allCaption(2, "a wobbly octopus");
  await allDraw(3, phones);
  await ana.getByLabel("Type what you see").waitFor();
  expect(await knownTo(tv, [...words, "wobbly"])).toEqual([]);
  // Strokes are the only frames that are not JSON.
  expect(heard.get(tv).filter((frame) => !frame.startsWith("{"))).toEqual([]);
  await allCaption(4, "the last straw");

  await ben.getByText("Ana turns the pages").waitFor();
  expect(await knownTo(tv, [...words, "wobbly"])).toEqual([await textOf(tv, ".newest bdi")]);
  for (const count of [2, 3, 4, 5]) {
    await press(ana, "Next");
    for (const page of [ana, ben, tv]) await page.locator(`.strip li:nth-child(${count})`).waitFor();
  }
  await tv.locator(".ending").waitFor();
  expect(await faultsOf(ana)).toEqual([]);
  await press(ana, "Next chain");
  await tv.getByText("Chain 2 of 4").waitFor();
  await press(ana, "Menu");
  for (const name of ["End the game", "End the game"]) await press(ana, name);

  // Nobody's page was left out, so the bot and the agent have drawn and captioned too.
  const { view } = await agent.until(({ phase }) => phase === "finished");
  const kinds = view.chains.map((chain) => chain.map(({ kind }) => kind).join());
  expect(kinds).toEqual(words.map(() => "word,drawing,caption,drawing,caption"));

  heard.get(ben).length = 0;
  await ben.reload();
  const fetched = () => heard.get(ben).filter((frame) => !frame.startsWith("{")).length;
  for (const [place, [{ text }]] of view.chains.entries()) {
    await ben.locator(".spread .is-word", { hasText: text }).waitFor();
    await expect.poll(fetched).toBe(2 * (place + 1));
    await press(ben, "Next chain");
  }
  expect(await faultsOf(ben)).toEqual([]);
  expect((await saveChain(ben)).name).toBe(`Relay-${view.chains[0][0].text}.png`);
});
