import { expect, test } from "vitest";
import { random } from "../kit/chance";
import { atEachFrameRate } from "../kit/frame-rates";
import { CROPS, FIRST_COINS, isPlant, jobOf, newFarm, SEEDS, stageOf, worthOf } from "./farm";
import { adviceFor } from "./guide";
import { act, playSeason, THOUGHTFUL, takingsOf } from "./players";
import { begin, rules } from "./rules";
import { definition, SEASON } from "./settings";

const [SELL, SLEEP] = [{ type: "sell" }, { type: "sleep" }];
const tapOn = ({ farm }, plot) => ({ type: "work", plot, job: jobOf(farm.plots[plot]) });
const tap = (state, plot = 0) => act(state, tapOn(state, plot));

function planted(seed, goal?) {
  const state = begin(newFarm(), goal);
  act(state, { type: "choose", seed });
  tap(state);
  tap(state);
  return state;
}

function followAdvice(state) {
  const { target } = adviceFor(state.farm, state.goal);
  if (typeof target === "number") tap(state, target);
  else act(state, SEEDS.includes(target) ? { type: "choose", seed: target } : { type: target });
}

test("a tap tills, plants, then waters, and one more does nothing", () => {
  const state = begin(newFarm());
  const seen = [1, 2, 3, 4].map(() => {
    tap(state);
    return [state.farm.plots[0], state.farm.coins];
  });
  const [dry, wet] = [false, true].map((isWet) => [{ crop: "turnip", age: 0, isWet }, 18]);
  expect(seen).toEqual([["soil", 20], dry, wet, wet]);
  expect(state.farm.plots).toHaveLength(24);
});

test.each([
  ["turnip", 2, [1, 2, 3]],
  ["carrot", 5, [1, 2, 2, 3]],
  ["pumpkin", 12, [1, 1, 2, 2, 2, 3]],
])("a %s costs %i, grows through three stages, and is sold from the basket", (crop, cost, stages) => {
  const state = planted(crop);
  const seen = [stageOf(state.farm.plots[0])];
  while (jobOf(state.farm.plots[0]) === "water") {
    tap(state);
    act(state, SLEEP);
    seen.push(stageOf(state.farm.plots[0]));
  }
  expect(seen).toEqual(stages);
  tap(state);
  expect([state.farm.plots[0], state.farm.basket[crop], state.farm.coins]).toEqual(["soil", 1, 20 - cost]);
  act(state, SELL);
  act(state, SELL);
  expect(state.farm.coins).toBe(20 - cost + CROPS[crop].price);
});

test("a crop grows only when watered, and the soil dries overnight", () => {
  const state = planted("carrot");
  act(state, SLEEP);
  expect(state.farm.plots[0]).toEqual({ crop: "carrot", age: 0, isWet: false });
  tap(state);
  act(state, SLEEP);
  expect(state.farm.plots[0]).toEqual({ crop: "carrot", age: 1, isWet: false });
  act(state, SLEEP);
  expect([state.farm.day, state.farm.plots[0].age]).toEqual([4, 1]);
});

test("a stroke leaves alone the plots that need another job", () => {
  const state = planted("turnip");
  tap(state, 1);
  for (const plot of [0, 1, 2]) act(state, { type: "work", plot, job: "water" });
  expect(state.farm.plots.slice(0, 3)).toEqual([{ crop: "turnip", age: 0, isWet: true }, "soil", "grass"]);
});

test("a seed that is too dear, or too late for the season, is refused with the reason", () => {
  const [poor, late] = [planted("pumpkin"), planted("carrot", { coins: 99, days: 4 })];
  act(late, SLEEP);
  const refusals = [poor, late].map((state) => {
    tap(state, 1);
    rules.apply(state, tapOn(state, 1), 0);
    return [state.news[0].type, state.farm.plots[1], state.farm.coins];
  });
  expect(refusals).toEqual([
    ["dear", "soil", 8],
    ["late", "soil", 15],
  ]);
});

test("the same inputs give the same farm at any frame rate, and a double tap sleeps once", () => {
  const row = (job, from) => [0, 1, 2, 3, 4, 5].map((plot) => [from + plot * 7, { type: "work", plot, job }]);
  const script = [
    ...["till", "plant", "water"].flatMap((job, turn) => row(job, turn * 100)),
    ...[400, 550, 1300, 2000].map((at) => [at, SLEEP]),
    // The first three fall in the dark.
    ...row("water", 1130),
    ...row("harvest", 3000),
    [3100, SELL],
  ];
  const [slow, ...others] = atEachFrameRate(rules, () => begin(newFarm()), script, 4);
  expect(others).toEqual([slow, slow]);
  expect(slow.farm).toMatchObject({ day: 3, coins: 20 - 6 * 2 + 3 * 5 });
});

test("random play meets no dead end, and makes no coin but by a watered crop", () => {
  let pennilessFarms = 0;
  for (let seed = 0; seed < 300; seed++) {
    const chance = { seed };
    const below = (most) => Math.floor(random(chance) * most);
    const state = begin(newFarm());
    let [profit, waterOwed, wasPenniless] = [0, 0, false];
    for (let moves = below(600); moves > 0; moves--) {
      const input =
        [SELL, SLEEP, { type: "choose", seed: SEEDS[below(3)] }][below(20)] ?? tapOn(state, below(24));
      rules.apply(state, input, 0);
      while (state.night) rules.step(state);
      for (const { type, crop } of state.news.splice(0)) {
        if (type === "plant") profit += CROPS[crop].price - CROPS[crop].cost;
        if (type === "water") waterOwed--;
        if (type === "harvest") waterOwed += CROPS[crop].days;
      }
      const { farm } = state;
      wasPenniless ||= farm.coins < CROPS.turnip.cost;
      if (farm.coins < 0 || waterOwed > 0 || worthOf(farm) !== FIRST_COINS + profit)
        expect.fail(`seed ${seed}: ${JSON.stringify(farm)}`);
    }
    pennilessFarms += Number(wasPenniless);
    // From wherever that led, the guide alone leads to a richer farm.
    const [worth, { day }] = [worthOf(state.farm), state.farm];
    for (let moves = 0; moves < 2000 && worthOf(state.farm) === worth; moves++) followAdvice(state);
    expect(worthOf(state.farm), `seed ${seed}`).toBeGreaterThan(worth);
    expect(state.farm.day - day, `seed ${seed}`).toBeLessThanOrEqual(CROPS.pumpkin.days);
  }
  expect(pennilessFarms).toBeGreaterThan(100);
});

test("a farm with no coins gains nothing by waiting, and loses nothing", () => {
  const state = begin(newFarm());
  for (let plot = 0; plot < 10; plot++) for (const _ of ["till", "plant"]) tap(state, plot);
  for (let day = 0; day < 200; day++) for (const input of [SLEEP, SELL]) act(state, input);
  expect([state.farm.coins, state.farm.plots.filter(isPlant).length, state.outcome]).toEqual([
    0,
    10,
    undefined,
  ]);
});

test("a thoughtful player wins the season, and neither an idle one nor any single crop does", () => {
  const players = [THOUGHTFUL, { seeds: [] }, ...SEEDS.map((crop) => ({ seeds: [crop] }))];
  expect(players.map((player) => playSeason(player, SEASON).outcome)).toEqual([
    "won",
    ...Array(4).fill("lost"),
  ]);
});

test.each(SEEDS)("a season without the %s earns less", (crop) => {
  const without = { seeds: SEEDS.filter((one) => one !== crop) };
  expect(takingsOf(without, SEASON.days)).toBeLessThan(takingsOf(THOUGHTFUL, SEASON.days));
});

test("the guide leads to a season's end, with nothing left unsold", () => {
  const state = begin(newFarm(), SEASON);
  for (let moves = 0; moves < 5000 && !state.outcome; moves++) followAdvice(state);
  expect([state.farm.day, state.farm.coins]).toEqual([SEASON.days, worthOf(state.farm)]);
  expect(state.outcome).toBeDefined();
});

test("a basket that is forgotten on the last day still counts", () => {
  const state = planted("turnip", { coins: 23, days: 3 });
  for (const _ of [1, 2, 3]) {
    tap(state);
    act(state, SLEEP);
  }
  expect([state.outcome, state.farm.day]).toEqual(["won", 3]);
});

test("the maker warns of a goal that is out of reach", () => {
  const warnings = (season, goal_coins) =>
    definition.warnings({ season, goal_coins, goal_days: 15 }, (key) => key);
  expect([warnings(true, 600), warnings(true, 5000), warnings(false, 5000)]).toEqual([
    [],
    ["farm-out-of-reach"],
    [],
  ]);
});
