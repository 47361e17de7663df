import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { button, download, press } from "./support/actions";
import { headline, make, openOffline, scratch } from "./support/arcade";
import { LAPTOP, PHONE } from "./support/browser";
import { faultsOf } from "./support/faults";
import { BINARY } from "./support/server";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

const TITLE = "<!-- <script> </title></script><b>HTML</b>";
const QUESTION = "What does </script> do after <!-- <script>?";
const RIGHT = '</script><b>It "ends"</b> <!--';
const WHY = "<!-- opens a comment, and </script> ends a script.";
const PASTED = `Q: ${QUESTION} | Nothing | ${RIGHT}* | Much | Little | ${WHY}`;

function saved(name, text) {
  const file = join(scratch(), name);
  writeFileSync(file, text);
  return file;
}

const answer = (page, text) => page.locator(".answer", { has: page.getByText(text, { exact: true }) });

/** Answers, and skips ahead to the next question or the end. */
async function choose(page, text) {
  await answer(page, text).click();
  await page.locator(".verdict-bar").waitFor();
  while (await page.locator(".verdict-bar").count()) await page.clock.fastForward(250);
}

/** The file holds `PASTED` under `TITLE`. */
async function expectMarkupAsText(file) {
  const page = await openOffline(devices(), LAPTOP, file);
  expect([await page.title(), await page.locator("h1").textContent()]).toEqual([TITLE, TITLE]);
  await press(page, "Play");
  expect(await page.locator(".question h2").textContent()).toBe(QUESTION);
  expect(await answer(page, RIGHT).count()).toBe(1);
  await choose(page, "Nothing");
  await headline(page).waitFor();
  expect(await page.locator(".missed li > *").allTextContents()).toEqual([QUESTION, RIGHT, WHY]);
  return page;
}

test("pasted questions play in the preview, and then from the downloaded file, where markup stays text", async () => {
  const page = await devices().open(LAPTOP, `${server().insecureUrl}/make/quiz`);
  const [form, preview] = [page.locator(".maker-form"), page.getByRole("region", { name: "Preview" })];
  await preview.getByText("A game asks 10 of the 90 questions.").waitFor();
  await form.getByLabel("Title").fill(TITLE);
  await preview.getByRole("heading", { name: TITLE }).waitFor();
  await press(page, "Play");
  await press(page, "Questions Built-in");
  await page.getByRole("textbox", { name: "Questions" }).fill(PASTED);
  await press(page, /^Use (this|these)/);
  await preview.getByRole("heading", { name: QUESTION }).waitFor();

  // The form takes no typing until the editor has closed.
  await page.locator("dialog").waitFor({ state: "detached" });
  await form.getByLabel("Subject").fill("Year 1");
  await preview.getByText("Year 1").waitFor();
  await answer(page, RIGHT).click();
  await preview.getByRole("heading", { name: "1 of 1 right" }).waitFor();
  expect(await faultsOf(page)).toEqual([]);

  const game = await download(page, "Download");
  expect(game.suggestedFilename()).toMatch(/^[\w-]+\.html$/);
  const file = join(scratch(), game.suggestedFilename());
  await game.saveAs(file);
  expect(statSync(file).size).toBeLessThanOrEqual(150_000);
  await (await expectMarkupAsText(file)).getByText("Year 1").waitFor();

  await page.reload();
  await button(page, "Questions 1 entry").waitFor();
  expect(await form.getByLabel("Title").inputValue()).toBe(TITLE);
});

test("markup stays text through parlor make --pack", async () => {
  await expectMarkupAsText(make("quiz", { title: TITLE }, "--pack", saved("week.txt", PASTED)));
});

function edited(html, ...changes) {
  return changes.reduce((text, [from, to]) => {
    expect(text).toMatch(from);
    return text.replace(from, to);
  }, html);
}

const BY_HAND = [
  /const QUESTIONS = \[.*?\n\];/s,
  `const QUESTIONS = [
  { question: "Which is a fruit?", answers: ["Leek", "Plum"], correct: 1 },
  { question: 'Which is red?', answers: ["Plum", "Leek", "Snow"], correct: 0, explanation: "When ripe." },
];`,
];

test("the blocks at the top of a file are edited by hand", async () => {
  const html = edited(
    readFileSync(make("quiz"), "utf8"),
    ['title: "Quiz"', 'title: "Food"'],
    ["teams: 1", "teams: 2"],
    ["timer: 20", "timer: 45"],
    BY_HAND,
  );
  const page = await openOffline(devices(), LAPTOP, saved("food.html", html));
  expect([await page.title(), await page.locator("output").allTextContents()]).toEqual([
    "Food",
    ["2", "45", "10"],
  ]);
  await press(page, "Play");
  for (const text of ["Leek", "Plum"]) await choose(page, text);
  expect(await headline(page).textContent()).toBe("The Owls win!");
});

test("a slip in those blocks shows a message that says where it is", async () => {
  const html = edited(readFileSync(make("quiz"), "utf8"), BY_HAND);
  const lineOf = (text) => html.split("\n").findIndex((line) => line.includes(text)) + 1;
  const file = saved("slip.html", html);
  const page = await openOffline(devices(), PHONE, file);
  for (const [from, to, message] of [
    ["teams: 1,", "teams: 1", `slip in line ${lineOf("timer: 20")} of this file, or just before it`],
    ["correct: 1 },", "correct: 1 }", `slip in line ${lineOf("Which is red?")} of this file`],
    ["teams: 1", "teams: 5", "“teams” takes a whole number from 1 to 4."],
    ['reward: "stars"', 'reward: "cake"', "“reward” takes one of: stars, balloons, hearts, sweets."],
    ["correct: 0,", "correct: 3,", "Question 2: “correct” takes the right answer’s place, from 0 to 2."],
  ]) {
    writeFileSync(file, edited(html, [from, to]));
    await page.reload();
    expect(await page.getByRole("alert").textContent()).toContain(message);
  }
  // The browser reports the two missing commas as well.
  expect(devices().problems.splice(0)).toHaveLength(2);
});

test.each([
  ["teams=9", "“teams” takes a whole number from 1 to 4."],
  ["timer=soon", "“timer” takes a whole number from 0 to 150."],
  ["reward=cake", "“reward” takes one of: stars, balloons, hearts, sweets."],
  ["colour=red", "no setting “colour”. The settings are: title, subject, questions, teams, timer,"],
])("parlor make refuses %s, and writes no file", (setting, message) => {
  const folder = scratch();
  const { status, stderr } = spawnSync(
    BINARY,
    ["make", "quiz", "--set", setting, "-o", join(folder, "q.html")],
    {
      env: { ...process.env, LC_ALL: "en" },
      encoding: "utf8",
    },
  );
  expect(stderr).toContain(message);
  expect([status, readdirSync(folder)]).toEqual([1, []]);
});
