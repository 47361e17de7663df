import type { Chance } from "../kit/chance";
import type { Rules } from "../kit/loop";
import type { Point } from "../kit/surface";
import { type Mind, newMind, think } from "./computer";
import {
  type Body,
  bodyAt,
  canDash,
  collide,
  DASH_COOLDOWN,
  dash,
  face,
  isOff,
  move,
  RING,
  STEP,
} from "./physics";
import { blobCount, type Settings } from "./settings";
import { capped, plus, polar, STILL, size, times } from "./vectors";

/** In seconds. */
export const READY_TIME = 1.8;
export const CHEER_TIME = 2.2;
const WARNING_TIME = 3;
export const SHRINK_TIME = 15;
/** The last blob must outlast the one before by this long. Less looks like falling together. */
const DRAW_WINDOW = 0.2;
/** A dash that is pressed this much too early still counts. */
const DASH_PATIENCE = 0.15;

/** In the first round the computer gives people this long to find their controls. */
const COURTESY_TIME = 4;

const START_DISTANCE = 165;
/** In degrees, for two, three and four: evenly spaced, and each seat near its own corner of the screen. */
const STARTS = [
  [135, 315],
  [105, 345, 225],
  [135, 315, 225, 45],
];

export interface Blob extends Body {
  seat: number;
  isComputer: boolean;
  mind: Mind;
  /** Where it was a step ago. */
  was: Point;
  wantsDash: number;
  /** Seconds since it fell. */
  fallen?: number;
}

export type Happening =
  | { kind: "hit"; seats: number[]; at: Point; normal: Point; speed: number }
  | { kind: "dash" | "fall"; blob: Blob };

export interface State {
  settings: Settings;
  chance: Chance;
  round: number;
  scores: number[];
  phase: "ready" | "fight" | "cheer" | "over";
  /** Since the phase began. */
  steps: number;
  radius: number;
  blobs: Blob[];
  /** The seat that took the round. None in a draw. */
  winner?: number;
  /** For the screen, which takes them out. */
  happenings: Happening[];
}

export type Input = { seat: number } & (
  | { kind: "steer"; steer: Point }
  | { kind: "dash" }
  /** A gamepad has taken over a computer's blob, or has left it. */
  | { kind: "driver"; isComputer: boolean }
);

export const secondsOf = ({ steps }: State) => steps * STEP;
export const standing = ({ blobs }: State) => blobs.filter(({ fallen }) => fallen === undefined);

/** Seconds, from the warning on. Infinity before that, and between rounds. */
export function untilShrinking(state: State): number {
  const left = state.settings.shrink_after - secondsOf(state);
  return state.phase === "fight" && left <= WARNING_TIME ? left : Infinity;
}

/** It goes on past nothing, so that even a blob in the very centre falls. */
const radiusAt = (seconds: number, { shrink_after }: Settings) =>
  RING * Math.min(1, 1 - (seconds - shrink_after) / SHRINK_TIME);

function lineUp(settings: Settings, before: Blob[] = []): Blob[] {
  return (STARTS[blobCount(settings) - 2] ?? []).map((degrees, seat) => {
    const at = polar((degrees * Math.PI) / 180, START_DISTANCE);
    const isComputer = before[seat]?.isComputer ?? seat >= settings.players;
    // A key that is held from one round to the next is still held.
    const steer = isComputer ? STILL : (before[seat]?.steer ?? STILL);
    // The dash starts empty, so that nobody is out before finding their blob.
    return {
      ...bodyAt(at),
      seat,
      isComputer,
      steer,
      mind: newMind(),
      was: at,
      wantsDash: 0,
      cooldown: DASH_COOLDOWN,
    };
  });
}

export function begin(settings: Settings, seed: number): State {
  const blobs = lineUp(settings);
  const scores = blobs.map(() => 0);
  return {
    settings,
    chance: { seed },
    round: 1,
    scores,
    phase: "ready",
    steps: 0,
    radius: RING,
    blobs,
    happenings: [],
  };
}

function enter(state: State, phase: State["phase"]): void {
  state.phase = phase;
  state.steps = 0;
}

function isWaiting(state: State): boolean {
  if (state.round > 1 || secondsOf(state) > COURTESY_TIME) return false;
  const people = state.blobs.filter(({ isComputer }) => !isComputer);
  return people.length > 0 && people.every(({ velocity }) => !size(velocity));
}

function fight(state: State): void {
  const { settings, chance, happenings } = state;
  const blobs = standing(state);
  state.radius = radiusAt(secondsOf(state), settings);
  const radius = radiusAt(secondsOf(state) + 1, settings);
  for (const blob of blobs.filter(({ isComputer }) => isComputer && !isWaiting(state))) {
    const rivals = blobs.filter((other) => other !== blob);
    const outlook = { rivals, radius, chance, level: settings.level, mayDash: settings.dash };
    blob.wantsDash = think(blob, blob.mind, outlook) ? STEP : 0;
  }
  for (const blob of blobs) {
    if (blob.wantsDash > 0 && settings.dash && canDash(blob)) {
      dash(blob);
      happenings.push({ kind: "dash", blob });
    }
    move(blob, state.radius);
  }
  for (const { one, other, normal, speed } of collide(blobs, secondsOf(state))) {
    const at = times(plus(one.at, other.at), 0.5);
    happenings.push({ kind: "hit", seats: [one.seat, other.seat], at, normal, speed });
  }
  for (const blob of blobs.filter((blob) => isOff(blob, state.radius))) {
    blob.fallen = 0;
    happenings.push({ kind: "fall", blob });
  }
  judge(state);
}

function judge(state: State): void {
  const [last, another] = standing(state);
  const isTooClose = state.blobs.some(({ fallen }) => fallen !== undefined && fallen < DRAW_WINDOW);
  if (another || (last && isTooClose)) return;
  state.winner = last?.seat;
  state.scores = state.scores.map((score, seat) => score + Number(seat === state.winner));
  enter(state, "cheer");
}

function cheer(state: State): void {
  // The winner is safe, and takes a bow in the middle.
  for (const blob of standing(state)) blob.at = times(blob.at, 1 - 3 * STEP);
  if (secondsOf(state) < CHEER_TIME) return;
  if (state.scores.includes(state.settings.first_to)) {
    enter(state, "over");
    return;
  }
  state.round++;
  state.radius = RING;
  state.winner = undefined;
  state.blobs = lineUp(state.settings, state.blobs);
  enter(state, "ready");
}

export const rules: Rules<State, Input> = {
  stepTime: STEP * 1000,
  step(state) {
    state.steps++;
    for (const blob of state.blobs) {
      blob.was = blob.at;
      blob.wantsDash = Math.max(0, blob.wantsDash - STEP);
      if (blob.fallen !== undefined) blob.fallen += STEP;
    }
    if (state.phase === "fight") fight(state);
    else if (state.phase === "cheer") cheer(state);
    else if (state.phase === "ready") {
      state.blobs.forEach(face);
      if (secondsOf(state) >= READY_TIME) enter(state, "fight");
    }
  },
  apply({ blobs }, input) {
    const blob = blobs[input.seat];
    if (!blob) return;
    if (input.kind === "driver") Object.assign(blob, { isComputer: input.isComputer, mind: newMind() });
    else if (blob.isComputer) return;
    else if (input.kind === "steer") blob.steer = capped(input.steer);
    else blob.wantsDash = DASH_PATIENCE;
  },
};
