import { readFile } from "node:fs/promises";
import { expect, onTestFinished, test } from "vitest";
import { button, download, endGame, press } from "./support/actions";
import { LAPTOP, MOVING } from "./support/browser";
import { Client, viewsIn } from "./support/client";
import { faultsOf } from "./support/faults";
import { callTool, gatherPhones, hostRoom } from "./support/party";
import { textOf } from "./support/reading";
import { useDevices, useServer } from "./support/setup";

const server = useServer("--no-rate-limits");
const devices = useDevices();

const SPEED = { question: "Bats are birds.", answers: ["True", "False"], correct: [1] };
const CHOICE = {
  question: "Which is a <b>planet</b>?",
  answers: ["Mars", "Venus", "Pluto", "Sirius"],
  correct: [0, 1],
  explanation: "Pluto lost the title in 2006.",
};
const FINAL = { question: "What is the capital of Australia?", answers: ["Canberra"], correct: [0] };
const SETTINGS = {
  speed_questions: [SPEED],
  choice_questions: [CHOICE],
  final_questions: [FINAL],
  seconds: 0,
};

const scoresOn = async (page) => (await page.locator(".desk .score").allInnerTexts()).join(" ");
const expectScores = (page, scores) => expect.poll(() => scoresOn(page)).toBe(scores);
const expectText = (page, selector, text) => expect.poll(() => textOf(page, selector)).toMatch(text);
const expectUsable = async (page) => expect(await faultsOf(page)).toEqual([]);
const option = (page, text) => page.locator(".option", { hasText: text });
const isReady = (page) => page.locator('.main-button[aria-disabled="false"]').waitFor();

/** Presses the host's main button, and waits for the phase that it leads to. */
async function goOn(host, label, phase) {
  await press(host, label);
  await host.locator(`.at-${phase}`).waitFor();
}

/** Notes in `window.slides` which way each row of the scoreboard glides. */
function watchSlides(page) {
  return page.evaluate(() => {
    window.slides = {};
    addEventListener("transitionrun", ({ target }) => {
      if (!target.matches(".ladder li")) return;
      const frames = target.getAnimations()[0].effect.getKeyframes();
      const [from, to] = frames.map(({ translate }) => Number.parseFloat(translate.split(" ")[1] ?? "0"));
      window.slides[target.querySelector("bdi").textContent] = to < from ? "up" : "down";
    });
  });
}

test("the host alone runs all four rounds by mouse, and saves the results", async () => {
  const page = await devices().open({ ...LAPTOP, ...MOVING });
  const admitted = page.waitForResponse("**/rooms");
  const code = await hostRoom(page, server(), "trivia", "Ana");
  const png = await page.screenshot({ clip: { x: 0, y: 0, width: 80, height: 60 } });
  const picture = `data:image/png;base64,${png.toString("base64")}`;
  const upload = await server().post(
    `/rooms/${code}/settings`,
    { picture_questions: [{ question: "What is this?", answers: ["A corner"], correct: [0], picture }] },
    { Authorization: `Bearer ${(await (await admitted).json()).token}` },
  );
  expect(upload.status).toBe(200);
  await callTool(page, "start_game", { settings: { ...SETTINGS, teams: 3, team_names: ["Owls"] } });

  await expectText(page, ".round-title", /Round 1 of 4.*Pictures/s);
  await goOn(page, "Start the round", "question");
  await expect.poll(() => page.locator(".photo img").evaluate((image) => image.naturalWidth)).toBe(80);
  expect(await page.content()).not.toContain("A corner");
  // The second half of a double click does not skip the answer.
  await isReady(page);
  await page.locator(".main-button").evaluate((main) => {
    new MutationObserver((_, observer) => {
      observer.disconnect();
      main.click();
    }).observe(main, { characterData: true, childList: true, subtree: true });
  });
  await goOn(page, "Reveal", "revealed");
  for (const team of ["Blue team", "Yellow team"]) await press(page, `${team}: add 10 points`);
  await press(page, "Yellow team: take away 10 points");
  await expectScores(page, "0 10 0");

  // Space moves on, though a mark has the focus. Then Blue slides up past the Owls.
  await isReady(page);
  await watchSlides(page);
  await page.keyboard.press("Space");
  await expect.poll(() => page.evaluate(() => window.slides)).toEqual({ "Blue team": "up", Owls: "down" });
  expect(await page.locator(".ladder .score").allInnerTexts()).toEqual(["10", "0", "0"]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expectUsable(page);

  await goOn(page, "Start the round", "question");
  await goOn(page, "Reveal", "revealed");
  await press(page, "First: Yellow team");
  await expectScores(page, "0 10 10");
  await press(page, "Nobody was first");
  await expectScores(page, "0 10 0");
  await button(page, "First: Owls").click({ clickCount: 5 });
  await expectScores(page, "10 10 0");
  await expectUsable(page);

  await goOn(page, "Next", "board");
  await goOn(page, "Start the round", "question");
  expect(await textOf(page, ".marquee")).toBe(CHOICE.question);
  await goOn(page, "Reveal", "revealed");
  expect((await page.locator(".option.right bdi").allInnerTexts()).sort()).toEqual(["Mars", "Venus"]);
  await press(page, "Owls: add 10 points");

  await goOn(page, "Next", "board");
  await goOn(page, "Start the round", "wager");
  await page.getByRole("slider", { name: "Wager of Owls" }).fill("8");
  await button(page, "Wager of Blue team: more").click({ clickCount: 2 });
  await expectText(page, ".prompt", "Wagers in: 3 of 3");
  await expectUsable(page);
  await goOn(page, "Next", "question");
  await goOn(page, "Reveal", "revealed");
  await press(page, "Owls: wager lost");
  await press(page, "Blue team: wager won");
  await expectScores(page, "12 15 0");
  await press(page, "Next");

  await expectText(page, ".verdict h1", "Blue team wins!");
  expect(await page.locator(".plinth bdi").allInnerTexts()).toEqual(["Blue team", "Owls"]);
  expect(await page.locator(".confetti").count()).toBe(1);
  const saved = await download(page, "Save results");
  expect(saved.suggestedFilename()).toBe(`Trivia-${code}.csv`);
  const csv = await readFile(await saved.path(), "utf8");
  expect(csv).toContain("Owls: points");
  expect(csv.trim().split("\n").at(-1)).toBe('"Total","","","",12,"",15,"",0');
  await expectUsable(page);
});

test("phones buzz, answer and wager in secret, and only the remote has the key", async () => {
  const { phones, tv, heard } = await gatherPhones(devices(), server(), "trivia", ["Ana", "Ben", "Cleo"]);
  const [remote, ben, cleo] = phones;
  await callTool(remote, "start_game", { settings: { ...SETTINGS, host: "remote", teams: 3 } });
  await press(cleo, "Yellow team");
  await expectText(tv, ".ladder li:last-child", /Yellow team\s+Cleo/);
  expect(await tv.locator(".interval .qr").count()).toBe(1);
  await expectUsable(cleo);

  await goOn(remote, "Start the round", "question");
  await expectText(remote, ".option.right", "False");
  await option(cleo, "True").tap();
  await expectText(tv, ".desk:nth-child(3) .buzz", "1");
  await expectUsable(ben);
  await option(ben, "False").tap();
  await expectText(tv, ".desk:nth-child(1) .buzz", "2");
  for (const page of [tv, ben, cleo]) expect(await page.locator(".option.right, .takers").count()).toBe(0);
  await goOn(remote, "Reveal", "revealed");
  await expectScores(tv, "10 0 −10");
  await expectText(cleo, ".own-strip", /Wrong!\s+−10.*3 of 3/s);
  await expectUsable(remote);

  await goOn(remote, "Next", "board");
  await goOn(remote, "Start the round", "question");
  await option(ben, "Venus").tap();
  for (let tap = 1; tap < 5; tap++) await option(ben, "Venus").tap({ force: true });
  await ben.reload();
  await expectText(ben, ".option.chosen", "Venus");
  await option(cleo, "Pluto").tap();
  await expectText(tv, ".prompt", "Answers in: 2 of 2");
  for (const page of [tv, ben, cleo]) expect(heard.get(page).join()).not.toContain(CHOICE.explanation);
  await goOn(remote, "Reveal", "revealed");
  await expectScores(tv, "20 0 −10");
  expect(await textOf(tv, ".explanation")).toBe(CHOICE.explanation);
  expect(await option(tv, "Pluto").locator(".takers").getAttribute("aria-label")).toBe("Yellow team");
  expect(await tv.locator(".party-stage button").count()).toBe(0);
  await expectUsable(tv);

  await goOn(remote, "Next", "board");
  await goOn(remote, "Start the round", "wager");
  await ben.getByRole("slider").fill("7");
  await expectUsable(ben);
  await press(ben, "Lock it in");
  await expectText(tv, ".stakes li", "Locked in!");
  for (const page of [tv, remote]) expect(await textOf(page, ".stakes")).not.toContain("7");
  await goOn(remote, "Next", "question");
  for (const [page, text] of [
    [ben, "canberra"],
    [cleo, "Sydney"],
  ]) {
    await page.getByLabel("Your answer").fill(text);
    await press(page, "Send");
  }
  await expectText(tv, ".prompt", "Answers in: 2 of 2");
  expect(await textOf(remote, ".open-key")).toBe("Canberra");
  for (const page of [tv, cleo])
    expect(heard.get(page).join() + (await page.content())).not.toMatch(/canberra/i);
  await goOn(remote, "Reveal", "revealed");
  await expectScores(tv, "27 0 −10");
  expect(await tv.locator(".written bdi").allInnerTexts()).toEqual(["canberra", "Sydney"]);
  await press(remote, "Next");
  for (const page of [tv, ben]) await expectText(page, ".verdict h1", "Red team wins!");

  for (const page of [tv, ben, cleo]) {
    const views = viewsIn(heard.get(page));
    const early = views.filter(({ phase }) => phase === "question" || phase === "wager");
    expect(early.length).toBeGreaterThan(5);
    for (const { question, teams, team } of early) {
      const others = teams.filter((_, id) => id !== team);
      const secrets = [
        question?.key,
        ...others.flatMap(({ answer, choice, wager }) => [answer, choice, wager]),
      ];
      expect(secrets.filter((secret) => secret !== null && secret !== undefined)).toEqual([]);
    }
  }
});

test("a host plays among a crowd, corrects someone who is not on the show, and ends it early", async () => {
  const { code, phones, tv } = await gatherPhones(devices(), server(), "trivia", ["Ana"]);
  const [ana] = phones;
  const crowd = [];
  onTestFinished(() => crowd.forEach(({ socket }) => void socket.close()));
  for (const letter of "ABCDEFGHIJK")
    crowd.push(await Client.seat(server(), `Maximiliana Oberhausen ${letter}`, code));
  const words = (length) => "mountain rivers ".repeat(20).slice(0, length);
  const answers = [..."12345678"].map((digit) => digit + words(119));
  const longest = { question: words(300), answers, correct: [1, 2, 3, 4, 5, 6, 7], explanation: words(200) };
  const settings = { mode: "solo", host: "player", speed_count: 0, choice_questions: [longest], seconds: 0 };
  await callTool(ana, "start_game", { settings });

  await goOn(ana, "Start the round", "question");
  const choice = (await ana.locator(".option bdi").allInnerTexts()).findIndex((text) => text.startsWith("1"));
  for (const player of crowd) await player.ok({ type: "act", action: { type: "answer", choice } });
  await expectText(tv, ".prompt", "Answers in: 11 of 12");
  // With the last answer in, the reveal follows by itself.
  await option(ana, "8mountain").tap();
  await expectText(ana, ".own-result", /Right!\s+\+10/);
  await expectText(tv, ".option.faded .takers", "11");
  for (const answer of await tv.locator(".option").all()) {
    const [box, desks] = [await answer.boundingBox(), await tv.locator(".desks").boundingBox()];
    expect(box.y + box.height).toBeLessThanOrEqual(desks.y);
  }

  expect(await textOf(tv, ".desks")).not.toContain("Oberhausen K");
  await press(ana, "Scores");
  await expectUsable(ana);
  for (const _ of [1, 2]) await press(ana, "Maximiliana Oberhausen K: add 10 points");
  await press(ana, "Close");
  await goOn(ana, "Next", "board");
  await expectText(tv, ".ladder", /^1.*Oberhausen K.*and 4 more$/s);
  await endGame(ana);
  await expectText(tv, ".verdict h1", "Maximiliana Oberhausen K wins!");
  await expectText(ana, ".own-place", "2 of 12");
});
