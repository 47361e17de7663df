import { describe, expect, test } from "vitest";
import { atEachFrameRate } from "../../kit/frame-rates";
import { defaults, type Settings } from "../presets";
import { begin, type Input, isOver, rules, type State } from "./game";
import { gapSquared, middleOf, TILE, TILES, tileAt } from "./path";
import { sensiblePlayer } from "./player";
import { FLIGHT, ROLES, SPLASH } from "./towers";
import { KINDS, kindsIn, muster } from "./waves";

const [SPRINKLER, PEAS, HIVE] = [0, 1, 2];
const PLOT = tileAt([3, 2]);
// biome-ignore format: a path reads best on one line
const KNOT = [[0, 0], [6, 6], [11, 1], [11, 6], [2, 3], [1, 7]];

const game = (given: Partial<Settings> = {}) => begin({ ...defaults(given), ...given });
const send = (state: State, ...inputs: Input[]) => inputs.map((input) => rules.apply(state, input, 0));
const build = (offer: number, tile = PLOT): Input => ({ type: "build", tile, offer });
const gap = (one, other) => Math.sqrt(gapSquared(one, other));

function playWave(state: State, watch = () => {}): State {
  send(state, { type: "start" });
  while (state.phase === "wave") {
    rules.step(state);
    watch();
  }
  return state;
}

test("the same inputs give the same state at 30, 60 and 144 frames a second", () => {
  const [played, script] = [game(), []];
  const player = sensiblePlayer(played);
  while (played.now < 3000) {
    const input = player(played) ?? (played.phase === "building" && { type: "start" });
    if (input) {
      script.push([(played.now + 0.4) * rules.stepTime, input]);
      send(played, input);
    }
    rules.step(played);
  }
  expect(played.kills).toBeGreaterThan(40);
  expect(atEachFrameRate(rules, game, script, 100)).toEqual([played, played, played]);
});

describe.each([{ preset: "garden" }, { preset: "stump" }, { waypoints: KNOT }])(
  "on the path of %j",
  (given) => {
    test("enemies of every kind stay on it, and pass each waypoint in turn", () => {
      const state = game({ ...given, waves: 4, lives: 100 });
      const corners = state.settings.waypoints.map(middleOf);
      const isBetween = (spot, from, to) => gap(from, spot) + gap(spot, to) - gap(from, to) < 1e-6;
      const [legs, last] = [new Map(), new Map()];
      state.wave = 3;
      playWave(state, () => {
        for (const enemy of state.walking) {
          const [leg, before] = [legs.get(enemy) ?? 0, last.get(enemy) ?? corners[0]];
          const hasTurned = !isBetween(enemy, corners[leg], corners[leg + 1]);
          if (hasTurned) expect(isBetween(enemy, corners[leg + 1], corners[leg + 2])).toBe(true);
          // By way of the corner, a step is as long as any other.
          const via = hasTurned ? corners[leg + 1] : before;
          expect(gap(before, via) + gap(via, enemy)).toBeCloseTo(KINDS[enemy.kind].speed / 30);
          legs.set(enemy, leg + Number(hasTurned));
          last.set(enemy, { x: enemy.x, y: enemy.y });
        }
      });
      expect(new Set(state.enemies.map(({ kind }) => kind)).size).toBe(3);
      expect([...legs.values()]).toEqual(state.enemies.map(() => corners.length - 2));
    });

    test("no tower stands on it, or on another", () => {
      const state = game({ ...given, money: 9999, lives: 100 });
      const trodden = new Set();
      playWave(state, () => {
        for (const { x, y } of state.walking)
          trodden.add(tileAt([Math.floor(x / TILE), Math.floor(y / TILE)]));
      });
      for (const tile of [...TILES, ...TILES, -1, TILES.length]) send(state, build(0, tile));
      const built = state.towers.map(({ tile }) => tile);
      expect(built.length).toBeGreaterThan(20);
      expect(built).toEqual([...new Set(built)]);
      expect(built.filter((tile) => trodden.has(tile))).toEqual([]);
      expect(state.coins).toBe(9999 - built.length * state.offers[0].price);
    });

    test("towers fire at the closest enemy, and only within their range", () => {
      const state = game({ ...given, lives: 100 });
      const player = sensiblePlayer(state);
      let shots = 0;
      while (!isOver(state)) {
        for (let input = player(state); input; input = player(state)) send(state, input);
        playWave(state, () => {
          for (const tower of state.towers.filter(({ firedAt }) => firedAt === state.now)) {
            const reach = gap(tower, tower.target);
            expect(reach).toBeLessThanOrEqual(ROLES[tower.offer.role].range);
            expect(state.walking.some((enemy) => gap(tower, enemy) < reach)).toBe(false);
            shots++;
          }
        });
      }
      expect(shots).toBeGreaterThan(1000);
    });
  },
);

test("a tower is paid for, and refused when it is too dear or its slot is empty", () => {
  const state = game({ money: 64 });
  send(state, build(HIVE), build(PEAS, PLOT - 1), build(SPRINKLER, PLOT - 2));
  expect([state.coins, ...state.towers.map(({ offer }) => offer.role)]).toEqual([14, "area", "slow"]);
  const stump = game({ preset: "stump" });
  send(stump, build(1, stump.ground.indexOf("plot")));
  expect(stump.towers).toEqual([]);
});

test.each([
  [SPRINKLER, 10, 5, 15, 12],
  [PEAS, 25, 12, 38, 31],
  [HIVE, 40, 20, 60, 50],
])("tower %i costs %i, sells for %i, upgrades once for %i, and then sells for %i", (offer, ...prices) => {
  const state = game({ money: 500 });
  const [upgrade, sell] = [
    { type: "upgrade", tile: PLOT },
    { type: "sell", tile: PLOT },
  ];
  const changes = [build(offer), sell, sell, build(offer), upgrade, upgrade, sell].map((input) => {
    const before = state.coins;
    send(state, input);
    return state.coins - before;
  });
  const [price, back, more, backAfter] = prices;
  expect(changes).toEqual([-price, back, 0, -price, -more, 0, backAfter]);
});

test.each([{ money: 62 }, { upgrades: false }])("there is no upgrade with %j", (given) => {
  const state = game(given);
  send(state, build(PEAS), { type: "upgrade", tile: PLOT });
  expect([state.towers[0].isUpgraded, state.coins]).toEqual([false, state.settings.money - 25]);
});

test("an upgrade hits 50% harder", () => {
  const [plain, upgraded] = [[], [{ type: "upgrade", tile: PLOT }]].map((more) => {
    const state = game();
    send(state, build(PEAS), ...more, { type: "start" });
    while (state.enemies[0].hitAt < 0) rules.step(state);
    return state.enemies[0].fullHealth - state.enemies[0].health;
  });
  expect(upgraded).toBe(1.5 * plain);
});

test("sprinklers slow by 40% however many they are, by 60% upgraded, and it wears off", () => {
  const paces = (...inputs: Input[]) => {
    const [state, strides] = [game({ first_wave: 1 }), []];
    send(state, ...inputs);
    playWave(state, () => strides.push(Math.round((100 * 30 * state.enemies[0].stride) / KINDS.plain.speed)));
    expect(state.enemies[0].health).toBe(state.enemies[0].fullHealth);
    return strides.filter((stride, step) => stride !== strides[step - 1]);
  };
  expect(paces(build(SPRINKLER), build(SPRINKLER, PLOT - 1))).toEqual([100, 60, 100]);
  expect(paces(build(SPRINKLER), { type: "upgrade", tile: PLOT })).toEqual([100, 40, 100]);
});

test("a hive hits all round its target, and a pea shooter only the target", () => {
  const [peas, hive] = [PEAS, HIVE].map((offer) => {
    const state = game({ first_wave: 30 });
    send(state, build(offer), { type: "start" });
    const [tower] = state.towers;
    while (state.now < 200 || state.now !== tower.firedAt + FLIGHT) rules.step(state);
    const hit = state.enemies.filter(({ hitAt }) => hitAt === state.now);
    return {
      hit,
      target: tower.target,
      near: state.walking.filter((one) => gap(one, tower.target) <= SPLASH),
    };
  });
  expect(peas.hit).toEqual([peas.target]);
  expect(hive.hit).toEqual(hive.near);
  expect(hive.hit.length).toBeGreaterThan(1);
});

test("Stump's turret reaches 120 pixels and fires once a second", () => {
  const [state, shots] = [game({ preset: "stump", first_wave: 30, lives: 100 }), []];
  send(state, build(0, tileAt([4, 2])));
  const [tower] = state.towers;
  playWave(state, () => tower.firedAt === state.now && shots.push([state.now, gap(tower, tower.target)]));
  expect(shots[0][1]).toBeGreaterThan(113);
  expect(shots[0][1]).toBeLessThanOrEqual(120);
  const waits = shots.slice(1, 9).map(([now], shot) => Math.round((now - shots[shot][0]) * rules.stepTime));
  expect(waits).toEqual(Array(8).fill(1000));
});

test("each enemy either pays once or costs one life", () => {
  const state = game({ reward: 7 });
  send(state, build(PEAS), build(PEAS, PLOT - 1));
  const { kills, coins, lives } = playWave(state);
  expect(kills).toBeGreaterThan(0);
  expect(lives).toBeLessThan(10);
  expect([coins, lives]).toEqual([50 + 7 * kills, 10 - (8 - kills)]);
});

test("waves grow in number and by 10% in health, each 4th has fast ones, and the boss is last of all", () => {
  const settings = defaults({});
  const waves = Array.from({ length: 12 }, (_, wave) => muster(kindsIn(wave + 1, settings), wave + 1, 0));
  const wavesWith = (kind) =>
    waves.flatMap((all, wave) => (all.some((e) => e.kind === kind) ? wave + 1 : []));
  waves.slice(1).forEach((wave, before) => {
    expect(wave.length).toBeGreaterThan(waves[before].length);
    expect(wave[0].health / waves[before][0].health).toBeCloseTo(1.1);
  });
  expect([wavesWith("fast"), wavesWith("boss")]).toEqual([[4, 8, 12], [12]]);
  const [boss, ...others] = waves[11].toReversed();
  expect(boss.kind).toBe("boss");
  expect(others.every(({ kind, dueAt }) => kind !== "boss" && dueAt < boss.dueAt)).toBe(true);
});

test("a wave waits for Start, and Start waits for the wave", () => {
  const state = game();
  for (let step = 0; step < 300; step++) rules.step(state);
  expect(state.walking).toEqual([]);
  send(state, { type: "start" }, { type: "start" });
  expect(state.wave).toBe(1);
});

test("the last life lost to the last enemy loses, one more life wins, and then nothing changes", () => {
  const [lost, won] = [2, 3].map((lives) => playWave(game({ waves: 1, first_wave: 1, lives })));
  expect([lost.phase, won.phase]).toEqual(["lost", "won"]);
  send(won, build(PEAS), { type: "start" });
  expect(won).toMatchObject({ phase: "won", towers: [], wave: 1 });
});
