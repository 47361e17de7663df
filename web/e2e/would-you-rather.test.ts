import { expect, test } from "vitest";
import { button, endGame, press, tapFiveTimes } from "./support/actions";
import { seatAgent } from "./support/agent";
import { MOVING, PHONE } from "./support/browser";
import { Client, viewsIn } from "./support/client";
import { faultsOf } from "./support/faults";
import { overflowsOf } from "./support/overflow";
import { callTool, gatherPhones, hostRoom, startOnOneDevice, takeDevice } from "./support/party";
import { useDevices, useServer } from "./support/setup";

const GAME = "would-you-rather";
const FLY = { a: "Fly", b: "Swim" };

const server = useServer("--no-rate-limits");
const devices = useDevices();

const heading = (page, name) => page.getByRole("heading", { name }).waitFor();
const option = (page, side) => page.locator(`button.option.${side}`);
const figures = (page) => page.locator(".landed .figures").allTextContents();
const stageOf = (page) => page.locator(".guard[aria-disabled=false]").innerHTML();

async function vote(page, side, majority) {
  await option(page, side).tap();
  await heading(page, "What will most people pick?");
  await option(page, majority).tap();
  await heading(page, "Your vote is in");
}

test("four people pass one phone, and its pass screen gives no vote away", async () => {
  const page = await devices().open({ ...PHONE, ...MOVING });
  const names = ["Ana", "Ben", "Cleo", "Dev"];
  const questions = [FLY, { a: "Sing", b: "Dance" }];
  await startOnOneDevice(page, server(), GAME, names, { rounds: 2, questions });
  const passScreen = async (name) => {
    await heading(page, `Pass to ${name}`);
    await button(page, `I am ${name}`).tap({ trial: true });
    return page.locator(".playing").innerHTML();
  };
  const goRound = async (sides, from = 0) => {
    for (const [place, side] of sides.entries()) {
      await passScreen(names[from + place]);
      await takeDevice(page);
      await heading(page, `${names[from + place]}, would you rather…`);
      await option(page, side).tap();
    }
  };

  await goRound(["a"]);
  const afterA = await passScreen("Ben");
  expect(afterA).toContain("1 of 4 voted");
  expect(afterA).not.toMatch(/Fly|Swim|Sing|Dance/);
  await page.evaluate(() => history.back());
  await page.locator(".toast").waitFor();
  expect(await passScreen("Ben")).toBe(afterA);
  await takeDevice(page);
  await page.reload();
  expect(await passScreen("Ben")).toBe(afterA);
  expect((await callTool(page, "get_state")).view.ballot).toBeNull();
  await goRound(["a", "b", "a"], 1);
  await press(page, "Reveal");
  await expect.poll(() => figures(page)).toEqual(["75% 3 votes", "25% 1 vote"]);
  await heading(page, "A by a landslide!");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await press(page, "Next");

  await goRound(["b"]);
  expect((await passScreen("Ben")).replace("Question 2", "Question 1")).toBe(afterA);
  expect(await faultsOf(page)).toEqual([]);
  await goRound(["a", "b", "a"], 1);
  await press(page, "Reveal");
  await expect.poll(() => figures(page)).toEqual(["50% 2 votes", "50% 2 votes"]);
  expect(await page.locator("h1.quip").innerText()).toMatch(/heat|middle|tie|Half|balanced/);
  await press(page, "See the recap");

  await heading(page, "Agree to disagree!");
  const [closest, widest] = await page.locator(".split").allTextContents();
  expect(closest).toMatch(/^The closest call.*50%.*50%$/);
  expect(widest).toMatch(/^The most one-sided.*75%.*25%$/);
  await press(page, "Play again");
  await passScreen("Ana");
});

test("phones, an agent and a TV write, vote in secret and guess the majority", async () => {
  const { code, phones, tv, heard } = await gatherPhones(devices(), server(), GAME, ["Ana", "Ben"]);
  const [ana, ben] = phones;
  const agent = await seatAgent(server(), "join_room", { code, name: "Robo" });
  const settings = { rounds: 2, guess_majority: true, players_add: true, questions: [FLY] };
  await callTool(ana, "start_game", { settings });

  await ben.getByLabel("Option A").fill("<b>Tea</b>");
  await ben.getByLabel("Option B").fill("<b>tea</b>");
  await press(ben, "Add it");
  await ben.getByText("The two options are the same.").waitFor();
  expect(await ben.getByLabel("Option A").inputValue()).toBe("<b>Tea</b>");
  expect(await faultsOf(ben)).toEqual([]);
  await ben.getByLabel("Option B").fill("Cocoa");
  await press(ben, "Add it");
  await press(ana, "Skip");
  await expect.poll(() => tv.locator(".roll-call .done").count()).toBe(2);
  expect([await tv.content(), ...heard.get(tv), ...heard.get(ana)].join()).not.toContain("Cocoa");
  await press(ana, "Start without them 1 still writing");

  await option(ben, "a").waitFor();
  expect(await faultsOf(ben)).toEqual([]);
  await vote(ben, "b", "b");
  await tv.locator(".roll-call .done").waitFor();
  const [benAfterB, tvAfterB] = [await stageOf(ben), await stageOf(tv)];
  await press(ben, "Change it");
  await stageOf(ben);
  await ben.keyboard.press("1");
  await heading(ben, "What will most people pick?");
  expect(await faultsOf(ben)).toEqual([]);
  await tapFiveTimes(option(ben, "a"));
  await heading(ben, "Your vote is in");
  expect(viewsIn(heard.get(ben)).at(-1).ballot).toEqual({ side: "a", majority: "a" });
  expect([await stageOf(ben), await stageOf(tv)]).toEqual([benAfterB, tvAfterB]);
  for (const page of [tv, ana]) {
    const views = viewsIn(heard.get(page));
    expect(views.at(-1).voted).toEqual([1]);
    expect(views.filter(({ ballot, splits }) => ballot || splits.length)).toEqual([]);
    expect(heard.get(page).join()).not.toContain('"side"');
  }
  await vote(ana, "a", "b");
  await agent.call("act", { action: { type: "vote", side: "b", majority: "b" } });
  await ben.getByText("Waiting for Ana…").waitFor();
  expect(await button(ben, /Reveal/).count()).toBe(0);
  for (const page of [ana, tv]) expect(await faultsOf(page)).toEqual([]);

  // Next comes to lie where Reveal was, and one tap lands on it at once.
  await ana.evaluate(() => {
    new MutationObserver((_, observer) => {
      const next = document.querySelector(".revealing button");
      if (next) observer.disconnect();
      next?.click();
    }).observe(document.body, { childList: true, subtree: true });
  });
  await tapFiveTimes(button(ana, "Reveal"));
  for (const page of [ana, ben, tv])
    await expect.poll(() => figures(page)).toEqual(["67% 2 votes", "33% 1 vote"]);
  await ben.getByText("You read the room!").waitFor();
  expect(await tv.locator(".scorers bdi").allTextContents()).toEqual(["Ben"]);
  for (const page of [ana, tv]) expect(await faultsOf(page)).toEqual([]);
  expect(viewsIn(heard.get(tv)).at(-1)).toMatchObject({ phase: "revealed", scores: [0, 1, 0] });
  await tapFiveTimes(button(ana, "Next"));

  await heading(tv, "Question 2 of 2");
  await vote(ben, "b", "b");
  await press(ana, "Reveal now 2 votes missing");
  await ana
    .locator("dialog", { hasText: "shows who chose what" })
    .getByRole("button", { name: "Reveal now" })
    .tap();
  await expect.poll(() => figures(tv)).toEqual(["0% 0 votes", "100% 1 vote"]);
  await press(ana, "See the recap");
  await heading(tv, "Ben wins!");
  expect(await tv.locator(".ranking li").first().textContent()).toMatch(/Ben2 points$/);
  expect(await tv.locator(".share bdi").allTextContents()).toContain("<b>Tea</b>");
  for (const page of [ana, tv]) expect(await faultsOf(page)).toEqual([]);
});

test("forty long names and the longest options fit a phone, and the host can end the game", async () => {
  const page = await devices().open(PHONE);
  const code = await hostRoom(page, server(), GAME, "Ana");
  const guests = [];
  for (let number = 10; number < 49; number++)
    guests.push(await Client.seat(server(), `Wolfgang Amadeus Moza ${number}`, code));
  const long = {
    a: "Wander the wide world ".repeat(6).slice(0, 120),
    b: "Sing every word ".repeat(8).slice(0, 120),
  };
  await callTool(page, "start_game", {
    settings: { guess_majority: true, questions: [long, { ...long, a: "Fly" }] },
  });
  const expectFit = async () => {
    // A scorer's chip shortens a long name on purpose.
    expect((await overflowsOf(page)).filter((fault) => !fault.endsWith("bdi.one-line"))).toEqual([]);
    const spilt = await page
      .locator(".words, .scene")
      .evaluateAll((boxes) =>
        boxes.filter(
          (box) =>
            box.lastElementChild.offsetHeight > box.clientHeight || box.scrollHeight > box.clientHeight + 8,
        ),
      );
    expect(spilt).toHaveLength(0);
  };
  for (const guest of guests)
    await guest.ok({ type: "act", action: { type: "vote", side: "a", majority: "a" } });
  await page.getByText("39 of 40 voted").waitFor();
  await expectFit();
  await press(page, "Reveal now 1 vote missing");
  await page.getByText("and 34 more").waitFor();
  await expectFit();
  await press(page, "Next");
  await option(page, "a").waitFor();
  await endGame(page);
  await page.locator(".verdict").waitFor();
  expect(await page.locator(".split").count()).toBe(1);
  expect(await page.locator(".ranking li").count()).toBe(40);
  expect(await overflowsOf(page)).toEqual([]);
  for (const guest of guests) guest.socket.close();
});
