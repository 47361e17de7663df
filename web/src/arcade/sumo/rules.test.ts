import { expect, test } from "vitest";
import { atEachFrameRate } from "../kit/frame-rates";
import { BLOB, bodyAt, collide, DASH_COOLDOWN, isTeetering, move, OVERHANG, RING, STEP } from "./physics";
import { begin, CHEER_TIME, READY_TIME, rules, SHRINK_TIME, standing, untilShrinking } from "./rules";
import { blobCount, LEVELS } from "./settings";
import { person, playRound, settingsWith } from "./sparring";
import { minus, size } from "./vectors";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

function run(state, seconds) {
  for (let step = 0; step < Math.round(seconds / STEP); step++) rules.step(state);
}

function fighting(given = {}) {
  const state = begin(settingsWith({ players: 2, ...given }), 1);
  while (state.phase === "ready") rules.step(state);
  return state;
}

const steer = (state, seat, x, y) => rules.apply(state, { kind: "steer", seat, steer: { x, y } }, 0);
const pressDash = (state, seat) => rules.apply(state, { kind: "dash", seat }, 0);
const dashesOf = (state) => state.happenings.filter(({ kind }) => kind === "dash").length;
const throwOff = (state, seat) => Object.assign(state.blobs[seat], { at: { x: 400, y: 200 * seat } });

test("the same inputs give the same match at 30, 60 and 144 frames a second", () => {
  const start = () => begin(settingsWith({ players: 2, computers: 2 }), 7);
  const played = start();
  const people = [0, 1].map((seat) => person(seat, "casual", { seed: seat }));
  const script = [];
  for (let step = 0; step < 60 / STEP; step++) {
    for (const input of people.flatMap((one) => one(played))) {
      script.push([(step + 0.5) * rules.stepTime, input]);
      rules.apply(played, input, 0);
    }
    rules.step(played);
  }
  expect(played.round).toBeGreaterThan(1);
  expect(new Set(played.happenings.map(({ kind }) => kind))).toEqual(new Set(["dash", "hit", "fall"]));
  expect(atEachFrameRate(rules, start, script, 60)).toEqual([played, played, played]);
});

test("nobody moves before the signal, and a key held through it counts", () => {
  const state = begin(settingsWith({ players: 2 }), 1);
  const { at } = state.blobs[0];
  steer(state, 0, 1, 0);
  run(state, READY_TIME - 0.1);
  expect(state.blobs[0].at).toEqual(at);
  run(state, 0.5);
  expect(state.blobs[0].at.x).toBeGreaterThan(at.x + 20);
});

test("two keys are no faster than one, and a blob coasts when they are let go", () => {
  const [straight, diagonal] = [0, -1].map((y) => {
    const state = fighting();
    steer(state, 0, 1, y);
    run(state, 0.4);
    steer(state, 0, 0, 0);
    run(state, 0.2);
    return size(state.blobs[0].velocity);
  });
  expect(diagonal).toBeCloseTo(straight);
  expect(straight).toBeGreaterThan(100);
});

test("blobs bounce apart, and the one with the run-up gives less ground", () => {
  const [fast, slow] = [bodyAt({ x: -BLOB + 1, y: 0 }), bodyAt({ x: BLOB - 1, y: 0 })];
  fast.velocity = { x: 300, y: 0 };
  slow.velocity = { x: -50, y: 0 };
  collide([fast, slow], 20);
  expect(slow.velocity.x).toBeGreaterThan(2 * Math.abs(fast.velocity.x));
  expect(size(minus(fast.at, slow.at))).toBeCloseTo(2 * BLOB);
});

test("a pile-up comes out the same in any order of seats", () => {
  const pile = () =>
    [
      [-40, 0, 300],
      [35, 10, -100],
      [0, 60, 40],
    ].map(([x, y, speed]) => ({ ...bodyAt({ x, y }), velocity: { x: speed, y: -y * 3 } }));
  const [forwards, backwards] = [pile(), pile()];
  expect(collide(forwards, 0)).toHaveLength(3);
  collide(backwards.toReversed(), 0);
  for (const [seat, { velocity, dazed }] of forwards.entries()) {
    expect(size(minus(velocity, backwards[seat].velocity))).toBeCloseTo(0);
    expect(dazed).toBeCloseTo(backwards[seat].dazed);
  }
});

test("two blobs that dash at each other never pass through", () => {
  const state = fighting();
  run(state, DASH_COOLDOWN + STEP);
  for (const seat of [0, 1]) pressDash(state, seat);
  run(state, 0.6);
  expect(state.happenings.map(({ kind }) => kind)).toEqual(["dash", "dash", "hit"]);
  expect(state.blobs[0].at.x).toBeLessThan(state.blobs[1].at.x);
});

test("the dash waits for its cooldown, and can be turned off", () => {
  const hammered = (dash) => {
    const state = fighting({ dash });
    for (let time = 0; time < 2.5 * DASH_COOLDOWN; time += 0.1) {
      state.blobs[0].at = { x: -200, y: 0 };
      pressDash(state, 0);
      run(state, 0.1);
    }
    return dashesOf(state);
  };
  expect([hammered(true), hammered(false)]).toEqual([2, 0]);
});

test("a blob over the edge tips off, unless it is steered back", () => {
  const after = (x) => {
    const state = fighting();
    state.blobs[0].at = { x: RING + OVERHANG / 2, y: 0 };
    expect(isTeetering(state.blobs[0], RING)).toBe(true);
    steer(state, 0, x, 0);
    run(state, 1);
    return standing(state).length;
  };
  expect([after(0), after(-1)]).toEqual([1, 2]);
});

test("the ring is whole for 20 seconds, with a warning in the last three", () => {
  const state = fighting();
  run(state, 16.9);
  expect(untilShrinking(state)).toBe(Infinity);
  run(state, 0.2);
  expect(untilShrinking(state)).toBeCloseTo(2.9);
  run(state, 2.9);
  expect(state.radius).toBe(RING);
  run(state, 1);
  expect(state.radius).toBeLessThan(RING);
});

test.each([
  [0, [0, 0]],
  [0.15, [0, 0]],
  [0.25, [0, 1]],
])("falls %f s apart score %j", (gap, scores) => {
  const state = fighting();
  throwOff(state, 0);
  run(state, gap);
  throwOff(state, 1);
  run(state, CHEER_TIME + 0.5);
  expect([state.scores, state.round, standing(state).length]).toEqual([scores, 2, 2]);
});

test("the last of four scores, and the third point ends the match", () => {
  const state = fighting({ players: 4 });
  for (const points of [1, 2, 3]) {
    for (const seat of [0, 1, 3]) {
      expect(state.phase).toBe("fight");
      throwOff(state, seat);
      run(state, 0.5);
    }
    expect(state.scores).toEqual([0, 0, points, 0]);
    run(state, CHEER_TIME + READY_TIME);
  }
  expect([state.phase, state.winner, state.round]).toEqual(["over", 2, 3]);
});

test("a round ends even if nobody plays, or both cling to the middle", () => {
  expect(playRound(["idle", "idle", "idle"], {}, 1).winner).toBeUndefined();
  const state = fighting();
  for (let step = 0; step < (21 + SHRINK_TIME) / STEP && state.phase === "fight"; step++) {
    for (const { seat, at } of state.blobs) steer(state, seat, -at.x, -at.y);
    rules.step(state);
  }
  expect(state.phase).toBe("cheer");
});

test("the ring always has two to four blobs", () => {
  const count = (players, computers) => blobCount(settingsWith({ players, computers }));
  expect([count(1, 0), count(2, 0), count(2, 1), count(4, 3)]).toEqual([2, 2, 3, 4]);
});

test.each(LEVELS)("the %s computer cannot be lured off the edge", (level) => {
  let dashes = 0;
  for (const seed of seeds(6)) {
    const state = fighting({ players: 1, level });
    state.chance.seed = seed;
    const [bait, computer] = state.blobs;
    // The bait waits on or near the rope, and vanishes just before each touch.
    for (let step = 0; step < 28 / STEP; step++) {
      const isNear = size(minus(bait.at, computer.at)) < 2 * BLOB + 10;
      const angle = isNear
        ? Math.atan2(-computer.at.y, -computer.at.x) + seed / 6
        : Math.atan2(bait.at.y, bait.at.x);
      bait.at = {
        x: Math.cos(angle) * state.radius * (0.98 - seed / 20),
        y: Math.sin(angle) * state.radius * (0.98 - seed / 20),
      };
      rules.step(state);
    }
    expect(standing(state)).toHaveLength(2);
    dashes += dashesOf(state);
  }
  expect(dashes).toBeGreaterThan(0);
});

test("the computer moves exactly as a person would with its steering", () => {
  let before = [];
  let compared = 0;
  playRound([], { computers: 3, level: "hard" }, 3, (state) => {
    for (const blob of standing(state)) {
      expect(size(blob.steer)).toBeLessThan(1.0001);
      const twin = before[blob.seat];
      if (!twin || state.happenings.length) continue;
      twin.steer = blob.steer;
      move(twin, state.radius);
      expect([twin.at, twin.velocity]).toEqual([blob.at, blob.velocity]);
      compared++;
    }
    before = structuredClone(state.blobs);
  });
  expect(compared).toBeGreaterThan(500);
});

test("the computer lets a newcomer move first, and then attacks", () => {
  const state = fighting({ players: 1 });
  run(state, 3);
  expect(size(state.blobs[1].velocity)).toBe(0);
  run(state, 10);
  expect(state.scores[1]).toBeGreaterThan(0);
});

test("each level is harder to beat than the last", () => {
  const [easy, normal, hard] = LEVELS.map(
    (level) => seeds(40).filter((seed) => playRound(["casual"], { level }, seed).winner === 0).length,
  );
  expect(easy).toBeGreaterThan(normal);
  expect(normal).toBeGreaterThan(hard);
  expect(hard).toBeGreaterThan(0);
});

test("a person's input moves a computer's blob only after taking it over", () => {
  const state = fighting({ players: 1 });
  steer(state, 1, 0, 1);
  expect(size(state.blobs[1].steer)).toBe(0);
  rules.apply(state, { kind: "driver", seat: 1, isComputer: false }, 0);
  steer(state, 1, 0, 1);
  run(state, 0.3);
  expect(state.blobs[1].velocity).toEqual({ x: 0, y: expect.toSatisfy((y) => y > 100) });
});
