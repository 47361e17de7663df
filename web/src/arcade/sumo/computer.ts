/** A computer blob has what a person has: a direction to steer in, and the dash. */

import { between, type Chance, random } from "../kit/chance";
import type { Point } from "../kit/surface";
import { BLOB, type Body, canDash, dash, move, STEP } from "./physics";
import type { Level } from "./settings";
import { dot, minus, plus, STILL, size, times, turned, unit } from "./vectors";

interface Temper {
  /** Seconds between two looks at the ring. */
  thinking: number;
  /** How far off its aim may be, in radians. */
  wobble: number;
  /** How hard it steers, up to a person's 1. */
  effort: number;
  /** How many seconds ahead of its target it aims. */
  lead: number;
  /** The chance that it takes an opening for a dash. */
  daring: number;
  /** It glares for this long before a dash, which gives time to get out of the way. */
  windUp: number;
  /** The chance that it slips aside from a charge. */
  wariness: number;
}

const TEMPERS: Record<Level, Temper> = {
  easy: { thinking: 0.5, wobble: 0.7, effort: 0.5, lead: 0, daring: 0.2, windUp: 0.55, wariness: 0 },
  normal: { thinking: 0.33, wobble: 0.35, effort: 0.76, lead: 0.1, daring: 0.5, windUp: 0.35, wariness: 0.3 },
  hard: { thinking: 0.22, wobble: 0.22, effort: 0.92, lead: 0.15, daring: 0.7, windUp: 0.25, wariness: 0.5 },
};

const DASH_REACH = 210;
/** The room that it keeps between the edge and where it could stop. */
const CAUTION = 30;
const FORESIGHT_STEP = 4 * STEP;

export interface Mind {
  wish: Point;
  /** The time left of each. */
  thinking: number;
  windUp: number;
}

export const newMind = (): Mind => ({ wish: STILL, thinking: 0, windUp: 0 });

interface Outlook {
  rivals: Body[];
  /** Of the ring, a moment from now. */
  radius: number;
  level: Level;
  mayDash: boolean;
  chance: Chance;
}

const inwards = ({ at }: Body) => unit(times(at, -1));

/** How far from the centre a blob gets if it brakes from now on. */
function farthest(body: Body): number {
  const ghost = { ...body };
  while (ghost.dashing || dot(ghost.at, ghost.velocity) > 0) {
    ghost.steer = inwards(ghost);
    move(ghost, Infinity, FORESIGHT_STEP);
  }
  return size(ghost.at);
}

/** Whether it could stop in time even after a miss. */
function isSafeToDash(body: Body, steer: Point, radius: number): boolean {
  const ghost = { ...body, steer };
  dash(ghost);
  return farthest(ghost) < radius - 5;
}

function targetOf(body: Body, { rivals, chance }: Outlook): Body | undefined {
  const ranked = rivals.map((rival) => ({
    rival,
    cost: size(minus(rival.at, body.at)) - size(rival.at) / 2 + between(chance, 0, 60),
  }));
  return ranked.sort((one, other) => one.cost - other.cost)[0]?.rival;
}

function aimAt(body: Body, target: Body, { level, chance }: Outlook): Point {
  const { lead, wobble } = TEMPERS[level];
  const gap = minus(plus(target.at, target.velocity, lead), body.at);
  return turned(unit(gap), between(chance, -wobble, wobble));
}

function plan(body: Body, mind: Mind, outlook: Outlook): void {
  const { chance, radius, mayDash } = outlook;
  const temper = TEMPERS[outlook.level];
  mind.thinking = temper.thinking * between(chance, 0.6, 1.4);
  const target = targetOf(body, outlook);
  if (!target) {
    mind.wish = inwards(body);
    return;
  }
  const gap = minus(target.at, body.at);
  const aim = aimAt(body, target, outlook);
  const isOutside = size(body.at) > Math.max(size(target.at), radius / 3);
  const isCharged = dot(target.velocity, unit(gap)) < -120 && size(gap) < DASH_REACH + BLOB;
  if (isOutside && isCharged && random(chance) < temper.wariness) {
    const aside = turned(unit(gap), Math.PI / 2);
    mind.wish = unit(plus(times(aside, Math.sign(dot(aside, inwards(body)))), inwards(body), 0.4));
    return;
  }
  mind.wish = times(unit(plus(aim, inwards(body), isOutside ? 0.5 : 0)), temper.effort);
  const isOpening = mayDash && canDash(body) && size(gap) < DASH_REACH && isSafeToDash(body, aim, radius);
  if (isOpening && random(chance) < temper.daring) mind.windUp = temper.windUp;
}

/** Sets the blob's steering for one step, and returns whether it presses the dash. */
export function think(body: Body, mind: Mind, outlook: Outlook): boolean {
  mind.thinking -= STEP;
  if (mind.windUp) {
    mind.windUp = Math.max(0, mind.windUp - STEP);
    const target = !mind.windUp && targetOf(body, outlook);
    const aim = target && aimAt(body, target, outlook);
    if (aim && isSafeToDash(body, aim, outlook.radius)) {
      body.steer = aim;
      return true;
    }
  } else if (mind.thinking <= 0) plan(body, mind, outlook);
  body.steer = farthest(body) > outlook.radius - CAUTION ? inwards(body) : mind.wish;
  return false;
}
