import { expect, test } from "vitest";
import { settle } from "../kit/fields";
import { atEachFrameRate } from "../kit/frame-rates";
import type { QuizQuestion } from "../kit/questions";
import {
  type Answer,
  begin,
  explanationOf,
  LASTS,
  leadersOf,
  rules,
  type State,
  scoresOf,
  streakOf,
  turnOf,
} from "./rules";
import { definition, planOf, type Settings } from "./settings";

const list = (length: number, more: Partial<QuizQuestion> = {}): QuizQuestion[] =>
  Array.from({ length }, (_, number) => ({
    question: `Question ${number}`,
    answers: ["no", "yes", "never", "hardly"],
    correct: 1,
    explanation: `Because ${number}`,
    ...more,
  }));

const settingsOf = (given: Partial<Settings>) =>
  settle(definition, given, (key) => key, list(90)).settings as Settings;

function wait(state: State, milliseconds: number): void {
  for (let passed = 0; passed < milliseconds; passed += rules.stepTime) rules.step(state);
}

function pick(state: State, text: string): void {
  const answer = turnOf(state).answers.findIndex((one) => one.text === text);
  rules.apply(state, { place: state.place, answer }, 0);
}

/** With its first question open. */
function opened(given: Partial<Settings>): State {
  const state = begin(settingsOf(given), 1);
  wait(state, LASTS.coming);
  return state;
}

function play(state: State, ...texts: string[]): void {
  for (const text of texts) {
    pick(state, text);
    wait(state, (state.phase === "right" ? LASTS.right : LASTS.missed) + LASTS.coming);
  }
}

test("the same answers give the same game at 30, 60 and 144 frames a second", () => {
  const start = () => begin(settingsOf({ questions: list(4), teams: 2, timer: 5 }), 7);
  const choose = (place: number, isRight: boolean): Answer => ({
    place,
    answer: start().turns[place]?.answers.findIndex((one) => one.isRight === isRight) ?? -1,
  });
  const [slow, ...others] = atEachFrameRate(
    rules,
    start,
    [
      [1203, choose(0, true)],
      [4007, choose(1, false)],
      // Just too late, and then just in time.
      [12_504, choose(2, true)],
      [20_996, choose(3, true)],
    ],
    24,
  );
  expect(slow?.phase).toBe("over");
  expect(slow?.turns.map(({ outcome }) => outcome)).toEqual(["right", "wrong", "late", "right"]);
  expect(others).toEqual([slow, slow]);
});

test("questions and answers are shuffled, none repeats, and the right answer stays right", () => {
  const settings = settingsOf({ questions: list(30) });
  const { turns } = begin(settings, 3);
  const order = turns.map(({ source }) => source);
  expect(new Set(order)).toEqual(new Set(settings.questions));
  expect(order).toHaveLength(30);
  expect(order).not.toEqual(settings.questions);
  expect(new Set(turns.map(({ answers }) => answers.findIndex(({ isRight }) => isRight))).size).toBe(4);
  for (const { answers } of turns)
    expect(answers.filter(({ isRight }) => isRight)).toEqual([{ text: "yes", isRight: true }]);
});

test("a host's list is asked whole, and the built-in one ten at a time until it is used up", () => {
  expect(planOf(settingsOf({ questions: list(200) })).asked).toBe(200);
  const settings = settingsOf({});
  const seen = new Set<QuizQuestion>();
  for (let game = 1; game <= 9; game++) {
    for (const { source } of begin(settings, game, (one) => Number(seen.has(one))).turns) seen.add(source);
    expect(seen.size).toBe(10 * game);
  }
});

test("all teams get as many turns, and no fewer questions are asked than were wanted", () => {
  for (const teams of [1, 2, 3, 4])
    for (let length = 1; length <= 14; length++)
      for (const count of [0, 1, 5, 10]) {
        const { turns } = begin(settingsOf({ questions: list(length), teams, count }), length);
        const owners = turns.flatMap(({ team }) => team ?? []);
        expect(owners).toEqual(owners.map((_, place) => place % teams));
        expect(owners.length % teams).toBe(0);
        expect(turns.length - owners.length).toBeLessThan(teams);
        expect(turns.length).toBeGreaterThanOrEqual(Math.min(count || length, length));
        expect(turns.length).toBeLessThan((count || length) + teams);
      }
});

test("a question left over comes first and scores for every team", () => {
  const state = opened({ questions: list(4), teams: 3 });
  play(state, "yes");
  expect(scoresOf(state)).toEqual([10, 10, 10]);
  play(state, "yes", "no", "yes");
  expect([state.phase, scoresOf(state), leadersOf(state)]).toEqual(["over", [20, 10, 20], [0, 2]]);
});

test("a time-out scores nothing, explains, and passes the turn with a full clock", () => {
  const state = opened({ teams: 2 });
  wait(state, 19_990);
  expect(state.phase).toBe("asking");
  wait(state, 10);
  pick(state, "yes");
  expect([turnOf(state).outcome, scoresOf(state)]).toEqual(["late", [0, 0]]);
  expect(explanationOf(state)).toMatch("Because");
  wait(state, 3000);
  expect([turnOf(state).team, state.spent]).toEqual([1, 0]);
});

test("the explanation shows only after a miss, and for 3 seconds", () => {
  const millisecondsShown = (text: string) => {
    const state = opened({});
    expect(explanationOf(state)).toBeUndefined();
    pick(state, text);
    let shown = 0;
    for (let step = 0; step < 1000; step++, rules.step(state))
      if (explanationOf(state)) shown += rules.stepTime;
    return shown;
  };
  expect([millisecondsShown("yes"), millisecondsShown("no")]).toEqual([0, 3000]);
});

test("a second tap neither changes an answer nor answers the next question", () => {
  const state = opened({});
  pick(state, "no");
  for (let passed = 0; passed < LASTS.missed + LASTS.coming; passed += rules.stepTime) {
    pick(state, "yes");
    rules.step(state);
  }
  rules.apply(state, { place: 0, answer: 0 }, 0);
  expect([state.place, state.phase, scoresOf(state)]).toEqual([1, "asking", [0]]);
});

test("any of several right answers scores, and a key with no answer does nothing", () => {
  const state = opened({ questions: list(3, { correct: [1, 3] }) });
  rules.apply(state, { place: 0, answer: 4 }, 0);
  play(state, "yes", "hardly", "never");
  expect(state.turns.map(({ outcome }) => outcome)).toEqual(["right", "right", "wrong"]);
});

test("a question's own seconds replace the timer's, unless there is no timer", () => {
  const phaseAfter = (timer: number, seconds: number) => {
    const state = opened({ questions: list(1, { seconds: 45 }), timer });
    wait(state, seconds * 1000);
    return state.phase;
  };
  expect([phaseAfter(20, 44), phaseAfter(20, 45), phaseAfter(0, 600)]).toEqual([
    "asking",
    "missed",
    "asking",
  ]);
});

test("a streak is a team's own, and ends with its miss", () => {
  const state = opened({ teams: 2 });
  play(state, "yes", "yes", "yes", "no");
  expect(streakOf(state)).toBe(2);
  play(state, "yes");
  expect(streakOf(state)).toBe(0);
});

test("a question that is in the list twice is asked once", () => {
  const { turns } = begin(settingsOf({ questions: [...list(3), ...list(2)] }), 1);
  expect(turns.map(({ source }) => source.question).sort()).toEqual(list(3).map(({ question }) => question));
});
