import type { Definition, Field, Translate } from "../kit/fields";
import { CHOICES, defaults, inPlay, type Settings } from "./presets";
import { begin, offersOf } from "./rules/game";
import {
  COLUMNS,
  distanceTo,
  groundBeside,
  PATH_WIDTH,
  pathThrough,
  ROWS,
  spotAlong,
  TILE,
} from "./rules/path";
import { playThrough, sensiblePlayer } from "./rules/player";

export const MOST_WAYPOINTS = 16;
export const LONGEST_NAME = 24;
export const HIGHEST_PRICE = 999;
const SHORTEST_PATH = 5;
const FEWEST_PLOTS = 4;
/** Several times what a preset takes. It keeps the largest settings from holding up the maker. */
const MOST_EFFORT = 3_000_000;

const choice = (key: keyof typeof CHOICES): Field => ({ kind: "choice", options: CHOICES[key] });
const NAME: Field = { kind: "text", most: LONGEST_NAME };
const PRICE: Field = { kind: "number", least: 1, most: HIGHEST_PRICE };

function pathProblem({ waypoints }: Settings, t: Translate): string | undefined {
  const repeated = waypoints.findIndex((point, place) => `${point}` === `${waypoints[place - 1]}`);
  if (repeated > 0) return t("tower-defense-path-repeats", { point: repeated + 1 });
  const path = pathThrough(waypoints);
  if (path.length < SHORTEST_PATH * TILE) return t("tower-defense-path-short", { least: SHORTEST_PATH });
  if (distanceTo(path.legs.slice(0, -1), spotAlong(path, path.length)) < PATH_WIDTH / 2)
    return t("tower-defense-path-through-base");
  const plots = groundBeside(path).filter((ground) => ground === "plot");
  return plots.length < FEWEST_PLOTS ? t("tower-defense-path-crowded") : undefined;
}

export const definition: Definition<Settings> = {
  id: "tower-defense",
  fields: {
    preset: { ...choice("preset"), isQuick: true },
    theme: choice("theme"),
    palette: choice("palette"),
    waypoints: { kind: "points", least: 2, most: MOST_WAYPOINTS, width: COLUMNS - 1, height: ROWS - 1 },
    enemy: choice("enemy"),
    enemy_name: NAME,
    base: choice("base"),
    base_name: NAME,
    tower_1_role: choice("role"),
    tower_1_name: NAME,
    tower_1_price: PRICE,
    tower_2_role: choice("role"),
    tower_2_name: NAME,
    tower_2_price: PRICE,
    tower_3_role: choice("role"),
    tower_3_name: NAME,
    tower_3_price: PRICE,
    money: { kind: "number", least: 0, most: 9999 },
    reward: { kind: "number", least: 0, most: 100 },
    lives: { kind: "number", least: 1, most: 100 },
    waves: { kind: "number", least: 1, most: 30 },
    first_wave: { kind: "number", least: 1, most: 30 },
    upgrades: { kind: "switch", isQuick: true },
    double_speed: { kind: "switch" },
    made_from: choice("preset"),
  },
  defaults,
  problem(written, t) {
    const settings = inPlay(written);
    return offersOf(settings).length ? pathProblem(settings, t) : t("tower-defense-no-towers");
  },
  warnings(written, t) {
    const state = begin(inPlay(written));
    const { coins, offers } = state;
    const guns = offers.filter(({ role }) => role !== "slow");
    const price = Math.min(...guns.map((offer) => offer.price));
    const { phase, wave } = playThrough(state, sensiblePlayer(state), MOST_EFFORT);
    if (phase === "won") return [];
    if (phase !== "lost") return [t("tower-defense-too-long", { wave })];
    const lost = t("tower-defense-unwinnable", { wave, waves: state.settings.waves });
    if (!guns.length) return [`${lost} ${t("tower-defense-harmless")}`];
    return [`${lost} ${price > coins ? t("tower-defense-too-poor", { price }) : t("tower-defense-ease")}`];
  },
};
