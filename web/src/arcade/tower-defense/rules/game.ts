import type { Rules } from "../../kit/loop";
import type { Settings } from "../presets";
import { type Ground, groundBeside, middleOf, type Path, pathThrough, place, waypointOf } from "./path";
import { type Offer, refund, type Tower, upgradePrice, work } from "./towers";
import { type Enemy, KINDS, kindsIn, muster, NEVER, STEPS_A_SECOND } from "./waves";

export const SLOTS = [1, 2, 3] as const;

export interface State {
  settings: Settings;
  path: Path;
  ground: Ground[];
  offers: Offer[];
  phase: "building" | "wave" | "won" | "lost";
  /** Steps so far. */
  now: number;
  coins: number;
  lives: number;
  /** The latest to have started, from 1. */
  wave: number;
  kills: number;
  towers: Tower[];
  /** All of that wave, of which `entered` have come out, and `walking` are on the path. */
  enemies: Enemy[];
  entered: number;
  walking: Enemy[];
}

export type Input =
  | { type: "build"; tile: number; offer: number }
  | { type: "upgrade" | "sell"; tile: number }
  | { type: "start" };

export const offersOf = (settings: Settings): Offer[] =>
  SLOTS.flatMap((slot) => {
    const role = settings[`tower_${slot}_role`];
    if (role === "none") return [];
    return { role, price: settings[`tower_${slot}_price`], name: settings[`tower_${slot}_name`] };
  });

export function begin(settings: Settings): State {
  const path = pathThrough(settings.waypoints);
  return {
    settings,
    path,
    ground: groundBeside(path),
    offers: offersOf(settings),
    phase: "building",
    now: 0,
    coins: settings.money,
    lives: settings.lives,
    wave: 0,
    kills: 0,
    towers: [],
    enemies: [],
    entered: 0,
    walking: [],
  };
}

export const isOver = ({ phase }: State) => phase === "won" || phase === "lost";
export const towerOn = ({ towers }: State, tile?: number) => towers.find((tower) => tower.tile === tile);
export const isFree = (state: State, tile: number) => state.ground[tile] === "plot" && !towerOn(state, tile);
export const canUpgrade = ({ settings }: State, tower: Tower) => settings.upgrades && !tower.isUpgraded;

function step(state: State): void {
  const now = ++state.now;
  if (state.phase !== "wave") return;
  const { enemies, walking, towers } = state;
  while (state.entered < enemies.length && (enemies[state.entered] as Enemy).dueAt <= now)
    walking.push(enemies[state.entered++] as Enemy);
  for (let index = 0; index < walking.length; index++) walk(walking[index] as Enemy, state.path, now);
  for (let index = 0; index < towers.length; index++) work(towers[index] as Tower, walking, now);
  clearAway(state);
  if (!state.lives) state.phase = "lost";
  else if (!walking.length && state.entered === enemies.length)
    state.phase = state.wave === state.settings.waves ? "won" : "building";
}

function walk(enemy: Enemy, path: Path, now: number): void {
  enemy.stride = (KINDS[enemy.kind].speed / STEPS_A_SECOND) * (now < enemy.slowUntil ? 1 - enemy.slow : 1);
  enemy.distance += enemy.stride;
  place(enemy, path, enemy.distance);
}

/** Pays for those that popped, and takes a life for each that got through. */
function clearAway(state: State): void {
  const { walking } = state;
  let kept = 0;
  for (let index = 0; index < walking.length; index++) {
    const enemy = walking[index] as Enemy;
    if (enemy.health > 0 && enemy.distance < state.path.length) {
      walking[kept++] = enemy;
      continue;
    }
    enemy.goneAt = state.now;
    if (enemy.health > 0) {
      state.lives = Math.max(0, state.lives - 1);
    } else {
      state.coins += state.settings.reward;
      state.kills++;
    }
  }
  if (kept < walking.length) walking.length = kept;
}

function pay(state: State, price: number): boolean {
  if (state.coins < price) return false;
  state.coins -= price;
  return true;
}

function startWave(state: State): void {
  state.phase = "wave";
  state.wave++;
  state.enemies = muster(kindsIn(state.wave, state.settings), state.wave, state.now);
  state.entered = 0;
}

function build(state: State, tile: number, offer?: Offer): void {
  if (!offer || !isFree(state, tile) || !pay(state, offer.price)) return;
  const { x, y } = middleOf(waypointOf(tile));
  const changedAt = state.now + 1;
  state.towers.push({
    x,
    y,
    tile,
    offer,
    isUpgraded: false,
    changedAt,
    readyAt: changedAt,
    firedAt: NEVER,
    target: undefined,
  });
}

function apply(state: State, input: Input): void {
  if (isOver(state)) return;
  if (input.type === "start") {
    if (state.phase === "building") startWave(state);
    return;
  }
  const tower = towerOn(state, input.tile);
  if (input.type === "build") {
    build(state, input.tile, state.offers[input.offer]);
  } else if (tower && input.type === "sell") {
    state.coins += refund(tower);
    state.towers = state.towers.filter((other) => other !== tower);
  } else if (tower && canUpgrade(state, tower) && pay(state, upgradePrice(tower))) {
    tower.isUpgraded = true;
    tower.changedAt = state.now + 1;
  }
}

export const rules: Rules<State, Input> = { stepTime: 1000 / STEPS_A_SECOND, step, apply };
