import { expect, onTestFinished, test } from "vitest";
import { button, endGame, joinRoom, press, tapFiveTimes } from "./support/actions";
import { seatAgent } from "./support/agent";
import { MOVING, PHONE } from "./support/browser";
import { viewsIn } from "./support/client";
import { faultsOf } from "./support/faults";
import { callTool, gatherPhones, startOnOneDevice, takeDevice } from "./support/party";
import { textOf } from "./support/reading";
import { useDevices, useServer } from "./support/setup";
import { Wiretap } from "./support/wiretap";

const server = useServer();
const devices = useDevices();

const NAMES = ["Ana", "Ben", "Cleo", "Dev"];
const PLACES = ["Bakery", "Canoe", "Igloo", "Moon base", "Zoo"];
const SPY = "You’re the spy";

const slip = (page, text) => page.locator("button.slip", { hasText: text });
const crossedOff = (page) => page.locator(".crossed bdi").allInnerTexts();
const expectNoFaults = async (page) => expect(await faultsOf(page)).toEqual([]);

async function readCard(page): Promise<string> {
  await page.locator(".secret .back").tap();
  return textOf(page, ".secret .fitted");
}

/** The host's buttons ask first. */
async function confirm(page, name) {
  await press(page, name);
  await press(page, name);
}

/** A column of the result, by name. */
async function column(page, selector) {
  await page.locator(`.tally ${selector}`).first().waitFor({ state: "attached" });
  const read = (rows, selector) =>
    rows.map((row) => [row.querySelector("bdi").textContent, +row.querySelector(selector).textContent]);
  return Object.fromEntries(await page.locator(".tally li").evaluateAll(read, selector));
}

const byName = (valueAt) => Object.fromEntries(NAMES.map((name, seat) => [name, valueAt(seat)]));

test("on one device: cards, a peek, the vote and the spy's guess, each behind a pass screen", async () => {
  const page = await devices().open(PHONE);
  const frames = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(payload)));
  await startOnOneDevice(page, server(), "spy", NAMES, { places: PLACES, spy_guess: true });
  const expectBarePass = async (name) => {
    await page.locator(".pass h1", { hasText: name }).waitFor();
    const html = await page.content();
    expect([SPY, ...PLACES].filter((secret) => html.includes(secret))).toEqual([]);
    expect(viewsIn(frames).at(-1)).toMatchObject({ card: null, place: null, crossed_places: [], vote: null });
  };

  const cards = [];
  const looks = new Set();
  for (const name of NAMES) {
    await expectBarePass(name);
    if (name === "Ben") {
      await page.evaluate(() => history.back());
      await page.locator(".toast").waitFor();
      await expectBarePass(name);
      await page.reload();
      await expectBarePass(name);
      await expectNoFaults(page);
    }
    await takeDevice(page);
    expect(await button(page, "Hide and pass on").isDisabled()).toBe(true);
    cards.push(await readCard(page));
    const styleOf = (part) => {
      const { color, background, font } = getComputedStyle(part);
      return [part.localName, part.className, part.offsetHeight, color, background, font];
    };
    const parts = await page.locator(".secret, .secret *").all();
    looks.add(JSON.stringify(await Promise.all(parts.map((part) => part.evaluate(styleOf)))));
    if (name === "Ana") await expectNoFaults(page);
    await tapFiveTimes(button(page, "Hide and pass on"));
  }
  const spy = cards.indexOf(SPY);
  const place = cards.find((card) => card !== SPY);
  expect(cards).toEqual(NAMES.map((_, seat) => (seat === spy ? SPY : place)));
  expect(looks.size, "the spy's card looks like the others").toBe(1);

  expect(await textOf(page, ".clock")).toMatch(/^(05:00|04:\d\d)$/);
  expect(await page.locator(".slip").allInnerTexts()).toEqual(PLACES);
  expect(await page.locator(".secret").count()).toBe(0);
  await expectNoFaults(page);
  await press(page, `Card and notes: ${NAMES[spy]}`);
  await expectBarePass(NAMES[spy]);
  await takeDevice(page);
  const ruledOut = PLACES.find((one) => one !== place);
  await slip(page, ruledOut).tap();
  await press(page, "Hide and put back");
  await page.locator(".talk.public").waitFor();
  expect(await crossedOff(page)).toEqual([]);

  await confirm(page, "Start the vote");
  const scapegoat = (spy + 1) % 4;
  for (const [seat, name] of NAMES.entries()) {
    await expectBarePass(name);
    await takeDevice(page);
    expect(await page.locator(".chosen").count()).toBe(0);
    const suspect = NAMES[seat === scapegoat ? spy : scapegoat];
    await slip(page, suspect).tap();
    await tapFiveTimes(button(page, `Vote for ${suspect}`));
  }

  // The last to vote has the device already.
  if (spy < NAMES.length - 1) {
    await expectBarePass(NAMES[spy]);
    expect(await textOf(page, ".pass-note")).toContain("Got away!");
    await takeDevice(page);
  }
  await page.locator(".picker header", { hasText: "Got away!" }).waitFor();
  expect(await crossedOff(page)).toEqual([ruledOut]);
  await slip(page, place).tap();
  await expectNoFaults(page);
  await tapFiveTimes(button(page, `Guess: ${place}`));
  await press(page, "Reveal");
  expect(await textOf(page, ".verdict h1")).toBe(`${NAMES[spy]} wins!`);
  expect(await textOf(page, ".guessed")).toBe("The spy guessed it!");
  expect(await column(page, ".gain")).toEqual(byName((seat) => (seat === spy ? 3 : 0)));
  expect(viewsIn(frames).at(-1).scores).toEqual(NAMES.map((_, seat) => (seat === spy ? 3 : 0)));
  await expectNoFaults(page);

  await press(page, "Play again");
  await expectBarePass("Ana");
  await endGame(page);
  expect(await textOf(page, ".verdict h1")).toBe("The game was ended");
  expect(await textOf(page, ".culprit .stamp")).toMatch(/no vote/i);
});

test("on phones with a TV: two rounds, a phone that drops out, and no secret early", async () => {
  const { code, phones, tv, heard } = await gatherPhones(devices(), server(), "spy", ["Ana"]);
  const tap = await Wiretap.open(server().port);
  onTestFinished(() => tap.close());
  const [ana, ben] = [phones[0], await devices().open(PHONE)];
  await joinRoom(ben, `${tap.url}/room/${code}`, "Ben");
  const agents = [];
  for (const name of NAMES.slice(2)) agents.push(await seatAgent(server(), "join_room", { name, code }));
  await callTool(ana, "start_game", { settings: { rounds: 2, places: PLACES } });

  const readCards = async () => {
    const states = await Promise.all(agents.map((agent) => agent.call("get_state")));
    return [await readCard(ana), await readCard(ben), ...states.map(({ view }) => view.card.word ?? SPY)];
  };
  const vote = async (voter, suspect) => {
    if (voter > 1) return agents[voter - 2].call("act", { text: NAMES[suspect] });
    await slip([ana, ben][voter], NAMES[suspect]).tap();
    await tapFiveTimes(button([ana, ben][voter], `Vote for ${NAMES[suspect]}`));
  };

  const cards = await readCards();
  const spy = cards.indexOf(SPY);
  await ana.locator(".secret").tap();
  expect(await ana.locator(".secret").textContent()).not.toContain(cards[0]);
  await tv.locator(".talk").waitFor();
  expect(await tv.locator(".slip").allInnerTexts()).toEqual(PLACES);
  expect(await tv.locator(".secret, .culprit").count()).toBe(0);
  for (const page of [ana, tv]) await expectNoFaults(page);

  await slip(ben, "Igloo").tap();
  await ben.getByRole("radio", { name: "Suspects" }).tap();
  await slip(ben, "Cleo").tap();
  await expect.poll(() => `${tap.received()}`).toContain('"crossed_suspects":[2]');
  tap.block(true);
  await ben.locator(".offline").waitFor();
  await slip(ben, "Dev").tap();
  expect(await crossedOff(ben)).toEqual(["Cleo", "Dev"]);
  await agents[0].call("act", { text: "vote" });
  tap.block(false);
  await ben.getByText("1 player wants to vote now").waitFor();
  await expect.poll(() => `${tap.received()}`).toContain('"crossed_suspects":[2,3]');
  // A phone that has slept for long often loads its page afresh.
  await ben.reload();
  expect(await readCard(ben)).toBe(cards[1]);
  expect(await crossedOff(ben)).toEqual(["Igloo"]);
  expect(await crossedOff(ana)).toEqual([]);

  expect(await button(ben, "Start the vote").count()).toBe(0);
  await press(ben, "Call for a vote");
  await tv.getByText("2 players want to vote now").waitFor();
  await agents[1].call("act", { text: "vote" });
  await ben.locator(".picker").waitFor();
  expect(await crossedOff(ben)).toEqual(["Cleo", "Dev"]);
  await expectNoFaults(ben);
  await tv.emulateMedia(MOVING);
  await tv.evaluate(() => {
    window.told = new Set();
    const note = () => {
      for (const part of [".location.up", ".total", ".unmasked", ".voters"])
        if (document.querySelector(part)) window.told.add(part);
    };
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  for (const voter of NAMES.keys()) await vote(voter, voter === spy ? (spy + 1) % 4 : spy);
  const afterOne = byName((seat) => (seat === spy ? 0 : 1));
  for (const page of [ana, ben, tv]) {
    expect(await column(page, ".total")).toEqual(afterOne);
    expect(await textOf(page, ".culprit bdi")).toBe(NAMES[spy]);
    expect(await textOf(page, ".location bdi")).toBe(cards[(spy + 1) % 4]);
  }
  expect(await tv.evaluate(() => [...window.told])).toEqual([
    ".voters",
    ".unmasked",
    ".location.up",
    ".total",
  ]);
  await tv.emulateMedia({ reducedMotion: "reduce" });
  expect(await textOf(ben, ".reveal footer")).toBe("Waiting for Ana…");
  for (const page of [ana, tv]) await expectNoFaults(page);

  await tapFiveTimes(button(ana, "Next round"));
  await ana.locator(".talk").waitFor();
  const nextCards = await readCards();
  expect(await crossedOff(ben)).toEqual([]);
  await confirm(ana, "Start the vote");
  // The others sleep through this vote, so Ana's alone decides it.
  await vote(0, 1);
  await press(ana, "Change my vote");
  const nextSpy = nextCards.indexOf(SPY);
  await vote(0, nextSpy === 2 ? 3 : 2);
  await tv.locator(".roll-call .done", { hasText: "Ana" }).waitFor();
  await confirm(ana, "Close the vote");
  for (const page of [ana, ben, tv]) {
    await page.locator(".verdict").waitFor();
    const total = (seat) => afterOne[NAMES[seat]] + (seat === nextSpy ? 2 : 0);
    expect(await column(page, ".total")).toEqual(byName(total));
  }
  expect(await textOf(tv, ".tally li:has(.voters) bdi")).toBe(nextSpy === 2 ? "Dev" : "Cleo");

  const early = (page) => viewsIn(heard.get(page)).filter(({ phase }) => phase !== "result");
  const nothing = { spy: null, place: null, votes: [], crossed_places: [], crossed_suspects: [] };
  for (const page of [ana, tv]) expect(early(page).map(({ phase }) => phase)).toContain("vote");
  for (const view of early(tv)) expect(view).toMatchObject({ ...nothing, card: null, vote: null });
  for (const view of early(ana)) {
    expect(view).toMatchObject(nothing);
    const own = [cards, nextCards][view.round - 1][0];
    expect(view.card).toEqual(own === SPY ? { spy: true } : { spy: false, word: own });
  }
});
