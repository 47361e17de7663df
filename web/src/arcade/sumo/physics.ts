/** How a blob moves, whoever steers it. The ring's centre is 0, 0, and times are in seconds. */

import type { Point } from "../kit/surface";
import { capped, dot, minus, plus, STILL, size, times, unit } from "./vectors";

export const STEP = 1 / 120;
export const RING = 300;
export const BLOB = 43;
/** How far a blob's centre can hang over the edge and still come back. */
export const OVERHANG = 20;
export const DASH_COOLDOWN = 1.8;

const PUSH = 720;
const DRAG = 2.3;
/** Pulls an overhanging blob outwards, more weakly than it can push. */
const TIPPING = 260;
/** The rope at the edge slows whoever is on it, which makes for narrow escapes. */
const ROPE_DRAG = 6;
const DASH_SPEED = 560;
const DASH_TIME = 0.12;
/** A blob that runs into another at this speed counts double, so a run-up pays. */
const HEFT = 200;
/** The fastest that a blow sends a blob off. It grows, so a round opens gently and builds up. */
const FIRST_KNOCK = 300;
const LAST_KNOCK = 600;
const BUILD_UP_TIME = 20;
const BOUNCE = 0.9;
/** Even a nudge parts two blobs this fast, so that they never lock in a shoving match. */
const LEAST_REBOUND = 320;
/** A blob that is knocked back has little grip, for longer after a harder knock. */
const DAZE_PER_SPEED = 0.0007;
const DAZED_GRIP = 0.3;

export interface Body {
  at: Point;
  velocity: Point;
  /** No longer than 1. */
  steer: Point;
  facing: Point;
  /** The time left of each. */
  dashing: number;
  cooldown: number;
  dazed: number;
}

export const bodyAt = (at: Point): Body => ({
  at,
  velocity: STILL,
  steer: STILL,
  facing: unit(times(at, -1)),
  dashing: 0,
  cooldown: 0,
  dazed: 0,
});

export const isTeetering = ({ at }: Body, radius: number) => size(at) > radius - OVERHANG / 2;
export const isOff = ({ at }: Body, radius: number) => size(at) > radius + OVERHANG;
export const canDash = ({ cooldown, dazed }: Body) => !cooldown && !dazed;

export function face(body: Body): void {
  if (size(body.steer) > 0.2) body.facing = unit(body.steer);
}

export function dash(body: Body): void {
  face(body);
  body.velocity = times(body.facing, DASH_SPEED);
  body.dashing = DASH_TIME;
  body.cooldown = DASH_COOLDOWN;
}

export function move(body: Body, radius: number, seconds = STEP): void {
  if (!body.dashing) {
    face(body);
    const isOver = size(body.at) > radius;
    let force = times(body.steer, PUSH * (body.dazed ? DAZED_GRIP : 1));
    if (isOver) force = plus(force, unit(body.at), TIPPING);
    const drag = DRAG + (isTeetering(body, radius) ? ROPE_DRAG : 0);
    body.velocity = plus(body.velocity, plus(force, body.velocity, -drag), seconds);
  }
  body.at = plus(body.at, body.velocity, seconds);
  body.dashing = Math.max(0, body.dashing - seconds);
  body.cooldown = Math.max(0, body.cooldown - seconds);
  body.dazed = Math.max(0, body.dazed - seconds);
}

interface Contact<Kind> {
  one: Kind;
  other: Kind;
  /** From `one` to `other`. */
  normal: Point;
  /** How fast they met. */
  speed: number;
}

/** Every contact is measured before any is resolved, so that no seat's place in the list counts. */
export function collide<Kind extends Body>(bodies: Kind[], roundTime: number): Contact<Kind>[] {
  const most = FIRST_KNOCK + (LAST_KNOCK - FIRST_KNOCK) * Math.min(1, roundTime / BUILD_UP_TIME);
  const weightOf = (body: Body, way: Point) => 1 + Math.max(0, dot(body.velocity, way)) / HEFT;
  const contacts = bodies.flatMap((one, place) =>
    bodies.slice(place + 1).flatMap((other) => {
      const gap = minus(other.at, one.at);
      const overlap = 2 * BLOB - size(gap);
      if (overlap <= 0) return [];
      const normal = size(gap) ? unit(gap) : one.facing;
      const speed = dot(minus(one.velocity, other.velocity), normal);
      const share = 1 / (1 + weightOf(one, normal) / weightOf(other, times(normal, -1)));
      return [{ one, other, normal, speed, overlap, share }];
    }),
  );
  const blows = contacts.flatMap(({ one, other, normal, speed, overlap, share }) => {
    const change = speed > 0 ? speed * (1 + BOUNCE) + LEAST_REBOUND : 0;
    one.at = plus(one.at, normal, -overlap / 2);
    other.at = plus(other.at, normal, overlap / 2);
    return [
      { body: one, blow: times(normal, -change * share) },
      { body: other, blow: times(normal, change * (1 - share)) },
    ];
  });
  for (const body of bodies) {
    const total = blows.reduce((sum, one) => (one.body === body ? plus(sum, one.blow) : sum), STILL);
    if (size(total)) knock(body, total, most);
  }
  return contacts.filter(({ speed }) => speed > 0);
}

function knock(body: Body, blow: Point, most: number): void {
  body.velocity = capped(plus(body.velocity, blow), most);
  body.dazed = Math.max(body.dazed, dot(body.velocity, unit(blow)) * DAZE_PER_SPEED);
  body.dashing = 0;
}
