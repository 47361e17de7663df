import { expect, test } from "vitest";
import { atEachFrameRate } from "../kit/frame-rates";
import { Loop } from "../kit/loop";
import { begin, FAKE_SHOWN, READY, rules, scoresOf, signalOf, VERDICT_SHOWN } from "./rules";
import { viewOf } from "./view";

const DEFAULTS = { players: 2, fake_outs: false, points: 5 };

function table(settings = {}, seed = 1) {
  const loop = new Loop(rules, begin({ ...DEFAULTS, ...settings }, seed));
  let clock = 0;
  loop.advance(0);
  const runTo = (time) => {
    while (clock < time) {
      clock = Math.min(time, clock + 16);
      loop.advance(clock);
    }
  };
  /** Handled in the frame after `at`, or else in the next frame. */
  const tap = (input, at) => {
    runTo(at);
    loop.send(input, at);
    runTo(clock + 16);
  };
  const nextRound = () => runTo(clock + VERDICT_SHOWN);
  const outcomes = () => viewOf(loop.state).seats.map(({ outcome }) => outcome);
  return { state: loop.state, runTo, tap, nextRound, outcomes };
}

function withFakeOut(settings = {}) {
  const game = table({ ...settings, fake_outs: true }, 2);
  expect(game.state.round.fakes).not.toEqual([]);
  return game;
}

test("a whole game is the same at 30, 60 and 144 frames a second", () => {
  const settings = { players: 4, fake_outs: true, points: 3 };
  const game = table(settings, 7);
  const script = [];
  for (let round = 0; game.state.champion === undefined; round++) {
    const { go, fakes } = game.state.round;
    const taps = [
      [(fakes[0] ?? go - 300) + 200.5, 3],
      [go + 231.3, round % 3],
      [go + 231.9, (round + 1) % 3],
    ];
    for (const [at, player] of taps) game.tap(player, at);
    script.push(...taps);
    game.nextRound();
  }
  expect(scoresOf(game.state)).toEqual([3, 2, 2, 0]);
  expect(atEachFrameRate(rules, () => begin(settings, 7), script, 70)).toEqual(Array(3).fill(game.state));
});

test("GO comes after 2 to 6 s, and a fake-out never runs into it or shows without its setting", () => {
  const roundsWith = (fake_outs) =>
    Array.from({ length: 500 }, (_, seed) => begin({ ...DEFAULTS, fake_outs }, seed).round);
  const rounds = roundsWith(true);
  const waits = rounds.map(({ go }) => go);
  expect([Math.min(...waits), Math.max(...waits)].map((wait) => Math.round(wait / 100))).toEqual([20, 60]);
  expect(waits.every((wait) => wait >= 2000 && wait <= 6000)).toBe(true);
  expect(new Set(rounds.map(({ fakes }) => Math.min(2, fakes.length)))).toEqual(new Set([0, 1, 2]));
  expect(rounds.every(({ go, fakes }) => fakes.every((at) => at > READY && at + FAKE_SHOWN < go))).toBe(true);
  expect(roundsWith(false).flatMap(({ fakes }) => fakes)).toEqual([]);
});

test("the earlier stamp wins, even if it is handled frames after the other", () => {
  const { state, tap } = table();
  const { go } = state.round;
  tap(0, go + 250);
  tap(1, go + 249.6);
  expect(viewOf(state).seats).toEqual([
    { score: 0, outcome: "slower", time: 250, behind: 0.4 },
    { score: 1, outcome: "won", time: 250, behind: 0 },
  ]);
});

test("a tap stamped before GO is early, even if it is handled after", () => {
  const { state, runTo, tap, outcomes } = table();
  runTo(state.round.go + 40);
  expect(signalOf(state)).toBe("go");
  tap(0, state.round.go - 0.1);
  expect([outcomes(), scoresOf(state)]).toEqual([
    ["early", "spared"],
    [0, 1],
  ]);
});

test("of two early taps the first loses, and equal stamps give nobody the point", () => {
  for (const [first, second, scores] of [
    [-500, -499, [0, 1]],
    [-500, -500, [0, 0]],
    [200, 200, [0, 0]],
  ]) {
    const { state, tap, nextRound } = table();
    const { go } = state.round;
    tap(0, go + first);
    tap(1, go + second);
    nextRound();
    expect([state.banked, signalOf(state)]).toEqual([scores, "ready"]);
  }
});

test("with four, an early tap puts its player out of the round, and the rest play on", () => {
  const { state, tap, outcomes } = table({ players: 4 });
  tap(2, state.round.go - 500);
  expect(signalOf(state)).toBe("wait");
  tap(2, state.round.go + 1);
  tap(3, state.round.go + 300);
  expect(outcomes()).toEqual(["beaten", "beaten", "early", "won"]);
  expect(scoresOf(state)).toEqual([0, 0, 0, 1]);
});

test("the last one left takes the point without a tap", () => {
  const { state, tap } = table({ players: 4 });
  for (const player of [0, 1, 3]) tap(player, READY + 100 * (player + 1));
  expect([signalOf(state), scoresOf(state)]).toEqual(["done", [0, 0, 1, 0]]);
});

test.each([
  [2, 1],
  [0, 0],
])("a tap on a fake-out takes a score of %i to %i", (before, after) => {
  const { state, tap, nextRound } = withFakeOut();
  state.banked[0] = before;
  tap(0, state.round.fakes[0] + 250);
  nextRound();
  expect(state.banked).toEqual([after, 1]);
});

test("taps during Ready, a second tap and a seat that is empty do nothing", () => {
  const { state, tap, nextRound } = table();
  const { go } = state.round;
  tap(0, READY - 1);
  tap(2, READY + 100);
  for (const after of [200, 300]) tap(0, go + after);
  nextRound();
  expect(state).toMatchObject({ banked: [1, 0], times: [[200], []] });
});

test.each([-300, 100])("a pause %i ms from GO starts the wait anew, and false starts stand", (offset) => {
  const { state, tap, outcomes } = table({ players: 4 });
  const pausedAt = state.round.go + offset;
  tap(1, READY + 10);
  tap("resume", pausedAt);
  expect(signalOf(state)).toBe("ready");
  expect(state.round.go - pausedAt).toBeGreaterThan(1990);
  tap(0, pausedAt + 200);
  expect(outcomes()).toEqual(["open", "early", "open", "open"]);
});

test("a pause cannot take back a point, and the fifth wins", () => {
  const { state, tap, nextRound } = table();
  for (let point = 1; point <= 5; point++) {
    expect(state.champion).toBeUndefined();
    tap(1, state.round.go + 200);
    tap("resume", state.round.go + 400);
    nextRound();
  }
  expect([state.champion, scoresOf(state)]).toEqual([1, [0, 5]]);
});
