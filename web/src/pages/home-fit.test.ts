import { expect, test } from "vitest";
import { answer, companyFor, minutesFor, misfitOf } from "./home-fit";

const game = (id, kind, min_players, max_players, minutes, sharing, more = {}) => {
  return { id, kind, min_players, max_players, minutes, sharing, computer: false, bots: false, ...more };
};
const sketch = game("sketch", "drawing", 2, 40, 15, "never", { bots: true });
const spy = game("spy", "party", 4, 10, 8, "passed");
const relay = game("relay", "party", 4, 24, 12, "passed", { bots: true });
const trivia = game("trivia", "party", 1, 40, 15, "never");
const reaction = game("reaction", "arcade", 2, 4, 1, "open");
const quiz = game("quiz", "arcade", 1, 4, 3, "open");
const farm = game("farm", "arcade", 1, 1, 15, "open");
const gomoku = game("gomoku", "classic", 2, 2, 5, "open", { computer: true, bots: true });
const sudoku = game("sudoku", "classic", 1, 1, 2, "never");
const ALL = [sketch, spy, relay, trivia, reaction, quiz, farm, gomoku, sudoku];

test.each([
  [{}, "sketch spy relay trivia reaction quiz farm gomoku sudoku"],
  [{ people: 1 }, "sketch relay trivia quiz farm gomoku sudoku"],
  [{ people: 1, devices: "one" }, "sketch relay trivia quiz farm gomoku sudoku"],
  [{ people: 1, devices: "each" }, "sketch relay trivia quiz farm gomoku sudoku"],
  [{ people: 2, devices: "one" }, "relay trivia reaction quiz gomoku"],
  [{ people: 2, devices: "each" }, "sketch relay trivia gomoku"],
  [{ devices: "one" }, "spy relay trivia reaction quiz gomoku"],
  [{ devices: "each" }, "sketch spy relay trivia gomoku"],
  [{ people: 8, devices: "one" }, "spy relay trivia quiz"],
  [{ people: 9, devices: "one" }, "spy trivia quiz"],
  [{ people: 11 }, "sketch relay trivia quiz"],
  [{ minutes: 5 }, "reaction quiz gomoku sudoku"],
  [{ people: 4, devices: "each", minutes: 15 }, "sketch spy relay trivia"],
  [{ people: 5, devices: "each", minutes: 15 }, "spy relay trivia"],
])("%o can play %s", (wish, ids) => {
  const { games, runsOver } = answer(ALL, wish);
  expect([games.map(({ id }) => id).join(" "), runsOver]).toEqual([ids, false]);
});

test("where nothing is quick enough, the answer is what seats everyone, the quickest first", () => {
  const wish = { people: 12, devices: "each", minutes: 2 };
  expect(answer(ALL, wish)).toEqual({ games: [relay, trivia, sketch], runsOver: true });
});

test("a game that does not fit says why", () => {
  expect(misfitOf(spy, { people: 3 })).toBe("too-few");
  expect(misfitOf(gomoku, { people: 3, minutes: 1 })).toBe("too-many");
  expect(misfitOf(sketch, { people: 3, devices: "one" })).toBe("own-devices");
  expect(misfitOf(reaction, { people: 3, devices: "each" })).toBe("one-screen");
  expect(misfitOf(spy, { minutes: 7 })).toBe("too-long");
});

test("Sketch grows with the table, bots included, and a game played all at once does not", () => {
  expect([undefined, 1, 2, 4, 8].map((people) => minutesFor(sketch, people))).toEqual([15, 11, 8, 15, 30]);
  expect(minutesFor(trivia, 40)).toBe(15);
});

test("empty seats go to the computer or to bots, and a crowd makes teams", () => {
  expect([gomoku, relay, spy, sudoku].map((one) => companyFor(one, 1))).toEqual([
    "computer",
    "bots",
    undefined,
    undefined,
  ]);
  expect([quiz, reaction, relay].map((one) => companyFor(one, 6))).toEqual(["teams", undefined, undefined]);
});
