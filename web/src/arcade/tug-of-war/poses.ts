/**
 * How the teams stand, in a frame whose x runs from the middle of the mud to their own end, with the rope along
 * y = 0. A wide screen sees them from the side. A tall one sees them from above as they lean back, so that each
 * player has the other team facing them.
 */

import { clamp, mix } from "./paint";
import { type Mood, onBody, type Pose } from "./puller";

export const RANKS = [0, 1, 2];
/** Seen from the side. */
export const GROUND = 22;
/** A loser's flight takes this long, and each starts a little after the one in front. */
const [FLIGHT, FLIGHT_GAP] = [520, 170];

export const landingTime = (rank: number) => rank * FLIGHT_GAP + FLIGHT;

export interface Moment {
  isFromAbove: boolean;
  /** How far the rope has come to this team's end. */
  gain: number;
  /** From 0 at rest to 1. */
  effort: number;
  mood: Mood;
  /** It stands still for those who want less motion. */
  time: number;
}

const upright = (isFromAbove: boolean) => (isFromAbove ? Math.PI / 2 : 0);
/** From above, they stand on alternate sides of the rope. */
const flankOf = (rank: number) => (rank % 2 ? -1 : 1);

export function pulling(rank: number, { isFromAbove, gain, effort, mood, time }: Moment): Pose {
  const x = 62 + rank * 29 + gain;
  const heave = Math.sin(time / 95 + rank * 2) * effort;
  // The feet go by the ground that is covered, so that they step and do not glide.
  const stride = Math.sin(gain * 0.7 + rank * 2) * 2.5;
  if (isFromAbove) {
    const flank = flankOf(rank);
    const hip = { x: x + effort * 3 + heave, y: flank * 13 };
    return {
      hip,
      angle: Math.PI / 2 + flank * (0.08 + effort * 0.3 + heave * 0.06),
      hands: [0, 1].map((limb) => ({ x: x + (limb === rank % 2 ? 9 : 1), y: 0 })),
      feet: [-1, 1].map((way) => ({ x: x - 13 + way * stride, y: hip.y + way * (5 + effort * 3) })),
      mood,
      turn: 0,
    };
  }
  return {
    hip: { x: x + effort * 2, y: 6 + effort * 4 },
    angle: (mood === "worry" ? -0.05 : 0.1) + effort * 0.62 + heave * 0.07,
    hands: [-13, -7].map((reach) => ({ x: x + reach + effort * 4, y: 0 })),
    feet: [-6 - effort * 8 + stride, 4 - effort * 6 - stride].map((step) => ({ x: x + step, y: GROUND - 1 })),
    mood,
    turn: 1,
  };
}

function waving(body: Pick<Pose, "hip" | "angle">, wave: number, mood: Mood): Pose {
  return {
    ...body,
    hands: [-1, 1].map((way) => onBody(body, way * (16 + wave * 2), 24 + way * wave * 4)),
    feet: mood === "muddy" ? [] : [-1, 1].map((way) => onBody(body, way * (6 + wave * 2), -14)),
    mood,
    turn: 0,
  };
}

export function cheering(rank: number, { isFromAbove, gain, time }: Moment): Pose {
  const hop = Math.abs(Math.sin(time / 150 + rank)) * 9;
  const x = 62 + rank * 29 + gain * 0.6;
  const hip = isFromAbove
    ? { x: x - 24 + hop + rank * 5, y: flankOf(rank) * 26 }
    : { x: x + rank * 5, y: 7 - hop };
  return waving({ hip, angle: upright(isFromAbove) }, Math.sin(time / 90 + rank), "glad");
}

export function seatInMud(rank: number, isFromAbove: boolean) {
  return isFromAbove
    ? { x: [-20, -12, -8][rank] ?? 0, y: [0, -27, 27][rank] ?? 0 }
    : { x: (rank - 1) * 24, y: GROUND + (rank === 1 ? 10 : 5) };
}

/** A somersault into the mud. `since` is the time from the end of the bout. */
export function tumbling(rank: number, moment: Moment, since: number): Pose {
  const { isFromAbove, time } = moment;
  const share = clamp((since - rank * FLIGHT_GAP) / FLIGHT);
  const from = pulling(rank, { ...moment, mood: "worry" });
  if (!share) return from;
  const [to, arc] = [seatInMud(rank, isFromAbove), Math.sin(share * Math.PI)];
  const hip = {
    x: mix(from.hip.x, to.x, share),
    y: mix(from.hip.y, to.y, share) + arc * (isFromAbove ? flankOf(rank) * 18 : -42),
  };
  const angle = mix(from.angle, upright(isFromAbove) - 2 * Math.PI + (rank - 1) * 0.16, share);
  return waving(
    { hip, angle },
    Math.sin(time / (share < 1 ? 40 : 220) + rank),
    share < 1 ? "worry" : "muddy",
  );
}
