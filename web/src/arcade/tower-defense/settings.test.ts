import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { translator } from "../../lib/translator";
import { readTyped, settle } from "../kit/fields";
import { defaults, inPlay } from "./presets";
import { offersOf } from "./rules/game";
import { definition } from "./settings";

const { add, t } = translator("en");
for (const name of ["arcade", "tower-defense"]) add(readFileSync(`../locales/en/${name}.ftl`, "utf8"));

const path = (typed: string) => ({ waypoints: readTyped(definition.fields.waypoints, typed) });
const settled = (given) => settle(definition, given, t);
const warnings = (given) => definition.warnings(settled(given).settings, t);

test("both presets run left to right with the same money and lives, and have their own towers", () => {
  const [garden, stump] = [settled({}).settings, settled({ preset: "stump" }).settings];
  const towers = (settings) => offersOf(settings).map(({ role, price }) => `${role} ${price}`);
  const shared = { money: 100, reward: 5, lives: 10, waves: 12 };
  expect(garden).toMatchObject({ ...shared, enemy: "slugs", base: "gate", waypoints: { length: 6 } });
  expect(stump).toMatchObject({ ...shared, enemy: "beetles", base: "stump", first_wave: 8 });
  expect([towers(garden), towers(stump)]).toEqual([["slow 10", "single 25", "area 40"], ["single 25"]]);
  for (const { waypoints } of [garden, stump])
    expect([waypoints[0][0], waypoints.at(-1)[0]]).toEqual([0, 13]);
});

test("a theme brings its enemy, base and palette, unless they are given", () => {
  const { settings } = settled({ theme: "space", enemy: "ghosts" });
  expect(settings).toMatchObject({ enemy: "ghosts", base: "rocket", palette: "moon" });
});

test.each([
  ["garden", "stump"],
  ["stump", "garden"],
])("a file made as %s and switched to %s plays as if it was made so", (from, preset) => {
  for (const own of [{}, { lives: 3, enemy_name: "Homework" }, { theme: "space", ...path("0,0 9,7") }]) {
    const switched = settled({ ...settled({ ...own, preset: from }).settings, preset }).settings;
    expect(inPlay(switched)).toEqual(settled({ ...own, preset }).settings);
  }
});

test("a switch of preset never leaves a file without towers", () => {
  const switched = inPlay({ ...defaults({}), tower_1_role: "none", preset: "stump" });
  expect(offersOf(switched)).toMatchObject([{ role: "single" }]);
});

test.each([
  [path("0,0 5,0 5,0 9,0"), /“waypoints”: point 3/],
  [path("0,0 3,0"), /“waypoints”.* 5 tiles/],
  [path("0,0 9,0 9,4 4,4 4,0"), /“waypoints”.* base/],
  [path("0,0 14,0"), /“waypoints” takes 2 to 16 points/],
  [path("0,0 13,0 13,1 0,1 0,2 13,2 13,3 0,3 0,4 13,4 13,5 0,5 0,6 13,6 13,7 0,7"), /“waypoints”.* no room/],
  [{ preset: "stump", tower_1_role: "none" }, /“tower_1_role”/],
])("%j is refused by its key", (given, problem) => {
  expect(settled(given).problem).toMatch(problem);
});

test.each([{}, { preset: "stump" }, path("0,0 6,6 11,1 11,6 2,3 1,7"), { money: 9999, reward: 0 }])(
  "%j draws no warning",
  (given) => expect(warnings(given)).toEqual([]),
);

test.each([
  [{ money: 20 }, /unwinnable.* wave 2 of 12.* costs 25/],
  [{ tower_2_role: "none", tower_3_role: "slow" }, /unwinnable.* wave 2 of 12.* No tower does/],
  [{ reward: 0 }, /unwinnable.* wave [3-6] of 12/],
  [{ preset: "stump", waves: 30 }, /unwinnable.* wave 1[3-9] of 30/],
])("%j looks unwinnable, and at which wave", (given, warning) => {
  expect(warnings(given)).toEqual([expect.stringMatching(warning)]);
});

test("the check of a very long game gives up, and says so", () => {
  const maze = path("0,0 13,0 0,0 13,0 0,0 13,0 13,3 0,3 13,3 0,3 13,3 0,3 0,6 13,6 0,6 13,7");
  const largest = { ...maze, waves: 30, first_wave: 30, lives: 100, money: 9999, reward: 100 };
  expect(warnings(largest)).toEqual([expect.stringMatching(/too long to check.* wave \d+/)]);
});
