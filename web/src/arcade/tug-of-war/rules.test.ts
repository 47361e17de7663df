import { expect, test } from "vitest";
import { atEachFrameRate } from "../kit/frame-rates";
import { Loop } from "../kit/loop";
import { begin, CLOSING, COUNTDOWN, FALL, LINE, lineOf, PULL, rules, winsOf } from "./rules";

const DEFAULTS = { best_of_three: false, slip: false };
const TO_WIN = LINE / PULL + 1;

function field(settings = {}) {
  const loop = new Loop(rules, begin({ ...DEFAULTS, ...settings }));
  let clock = 0;
  loop.advance(0);
  const run = (time) => {
    for (const end = clock + time; clock < end; loop.advance(clock)) clock += 10;
  };
  /** All with one stamp, as fingers that land together. */
  const send = (inputs, ago = 0) => {
    for (const input of inputs) loop.send(input, clock - ago);
    run(10);
  };
  return { state: loop.state, run, send, pull: (side, taps) => send(Array(taps).fill(side)) };
}

test("a whole match is the same at 30, 60 and 144 frames a second", () => {
  const script = [131.3, 109.7].flatMap((gap, side) =>
    Array.from({ length: 500 }, (_, tap) => [tap * gap, side]),
  );
  const [first, ...others] = atEachFrameRate(
    rules,
    () => begin({ best_of_three: true, slip: true }),
    script,
    60,
  );
  expect([first.champion, first.decided.length]).toEqual([1, 2]);
  expect(others).toEqual([first, first]);
});

test("each finger pulls 2 px, also when several land together", () => {
  const { state, run, send } = field();
  run(COUNTDOWN);
  send([1]);
  expect(state.bout.flag).toBe(2);
  send([0, 0, 1, 0, 0]);
  run(5000);
  expect(state.bout).toMatchObject({ flag: -4, taps: [4, 2] });
});

test("a tap during 3-2-1 does nothing, even if it is handled after", () => {
  const { state, run, send } = field();
  send([0]);
  run(COUNTDOWN + 20);
  send([0], 31);
  expect(state.bout).toMatchObject({ flag: 0, taps: [0, 0] });
});

test("on the line is not past it, fingers of both sides count together, and a result stands", () => {
  const { state, run, send, pull } = field();
  run(COUNTDOWN);
  pull(0, TO_WIN - 1);
  send([0, 1]);
  expect([state.bout.flag, state.bout.result]).toEqual([-LINE, undefined]);
  pull(0, 1);
  pull(1, 3 * TO_WIN);
  expect(state.champion).toBeUndefined();
  run(FALL);
  expect(state.champion).toBe(0);
});

test("once the lines have met, a single tap decides", () => {
  const { state, run, pull } = field();
  run(COUNTDOWN + CLOSING[0]);
  expect(lineOf(state.bout)).toBe(LINE);
  run(60_000);
  expect([lineOf(state.bout), state.bout.result]).toEqual([0, undefined]);
  pull(1, 1);
  expect(state.bout.result.winner).toBe(1);
});

test.each([[[0, 0]], [[0, 1, 1]]])("best of 3 ends with the bouts %j, each from the middle", (winners) => {
  const { state, run, pull } = field({ best_of_three: true });
  for (const winner of winners) {
    run(COUNTDOWN);
    expect([state.champion, state.bout.flag]).toEqual([undefined, 0]);
    pull(winner, TO_WIN);
    run(FALL);
  }
  expect([state.champion, winsOf(state, state.champion)]).toEqual([winners.at(-1), 2]);
});

test("the rope slips back to the middle and no further", () => {
  const { state, run, pull } = field({ slip: true });
  run(COUNTDOWN);
  pull(0, 15);
  run(1000);
  expect(state.bout.flag).toBeGreaterThan(-26);
  expect(state.bout.flag).toBeLessThan(-20);
  run(4000);
  expect(state.bout.flag).toBe(0);
});

test("after a pause both wait for a new 3-2-1, with the rope and the lines where they were", () => {
  const { state, run, send, pull } = field();
  run(COUNTDOWN + 12_000);
  pull(1, 5);
  const { pulled } = state.bout;
  send(["resume"]);
  pull(0, 3);
  run(COUNTDOWN - 20);
  expect(state.bout).toMatchObject({ flag: 10, pulled });
  pull(0, 1);
  expect(state.bout.flag).toBe(8);
});
