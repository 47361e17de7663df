import type { Spot } from "./path";

export const STEPS_A_SECOND = 30;

export type Kind = "plain" | "fast" | "boss";

/** `speed` is in pixels a second. */
export const KINDS = {
  plain: { health: 40, speed: 66 },
  fast: { health: 32, speed: 120 },
  boss: { health: 720, speed: 42 },
};
const MORE_EACH_WAVE = 2;
const HEALTH_GROWTH = 1.1;
/** Later waves are larger and come out in less time, which keeps up with the coins that they pay. */
const secondsToEnter = (wave: number) => Math.max(7, 12.5 - wave / 2);
const WIDEST_GAP_SECONDS = 1.5;
const BOSS_DELAY_SECONDS = 1.5;

/** Its times are steps of the game. */
export interface Enemy extends Spot {
  kind: Kind;
  health: number;
  fullHealth: number;
  /** Along the path. */
  distance: number;
  /** How far its last step took it. */
  stride: number;
  /** The share of its speed that it has lost, until `slowUntil`. */
  slow: number;
  slowUntil: number;
  dueAt: number;
  hitAt: number;
  /** When it popped, or with health left, got through. */
  goneAt: number;
}

export const NEVER = -1000;

export const hasFast = (wave: number) => wave % 4 === 0;

/** Who comes in a wave, counted from 1, in their order. */
export function kindsIn(wave: number, { first_wave, waves }: { first_wave: number; waves: number }): Kind[] {
  const kinds = Array.from(
    { length: first_wave + MORE_EACH_WAVE * (wave - 1) },
    (_, place): Kind => (hasFast(wave) && place % 3 === 2 ? "fast" : "plain"),
  );
  return wave === waves ? [...kinds, "boss"] : kinds;
}

export function muster(kinds: Kind[], wave: number, now: number): Enemy[] {
  const gap = Math.min(WIDEST_GAP_SECONDS, secondsToEnter(wave) / kinds.length);
  return kinds.map((kind, place) => {
    const health = KINDS[kind].health * HEALTH_GROWTH ** (wave - 1);
    const seconds = place * gap + (kind === "boss" ? BOSS_DELAY_SECONDS : 0);
    return {
      x: 0,
      y: 0,
      kind,
      health,
      fullHealth: health,
      distance: 0,
      stride: 0,
      slow: 0,
      slowUntil: NEVER,
      dueAt: now + Math.round(seconds * STEPS_A_SECOND),
      hitAt: NEVER,
      goneAt: NEVER,
    };
  });
}
