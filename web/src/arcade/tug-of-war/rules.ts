import type { Rules } from "../kit/loop";
import type { Settings } from "./settings";

/** The field's logical width. The screen scales it, so a tap is worth the same on any device. */
export const WIDTH = 400;
export const PULL = 2;
/** From the middle to each line, at first. */
export const LINE = 40;
/** Equal sides would pull for ever, so between these times of a bout the lines move in to the middle. */
export const CLOSING = [10_000, 25_000] as const;
export const COUNTDOWN = 3000;
export const FALL = 2600;
const STEP = 10;
/** With `slip`: the share of a lead that is lost each second, and the px more once its side has rested a while. */
const SLIP = { share: 0.08, resting: 8, after: 500 };

/** Left or top, and right or bottom. */
export type Side = 0 | 1;
export const SIDES = [0, 1] as const;
export const signOf = (side: Side) => side * 2 - 1;

/** A side that taps, or the end of a pause. */
type Input = Side | "resume";

export interface Bout {
  /** When the countdown ends. */
  start: number;
  /** How long the rope has been pulled. */
  pulled: number;
  /** From the middle, towards side 1. */
  flag: number;
  taps: [number, number];
  lastTap: [number, number];
  result?: { winner: Side; at: number };
}

export interface State {
  settings: Settings;
  time: number;
  bout: Bout;
  /** Those that are decided, the one in play too. */
  decided: Bout[];
  champion?: Side;
}

const newBout = (time: number): Bout => ({
  start: time + COUNTDOWN,
  pulled: 0,
  flag: 0,
  taps: [0, 0],
  lastTap: [0, 0],
});

export const begin = (settings: Settings): State => ({ settings, time: 0, bout: newBout(0), decided: [] });

export const winsOf = ({ decided }: State, side: Side) =>
  decided.filter(({ result }) => result?.winner === side).length;

export const winsNeeded = ({ best_of_three }: Settings) => (best_of_three ? 2 : 1);

export function lineOf({ pulled }: Bout): number {
  const [from, to] = CLOSING;
  return LINE * Math.max(0, Math.min(1, (to - pulled) / (to - from)));
}

function slip(bout: Bout, leader: Side, time: number): void {
  const lead = Math.abs(bout.flag);
  const pace = lead * SLIP.share + (time - bout.lastTap[leader] > SLIP.after ? SLIP.resting : 0);
  const left = lead - (pace * STEP) / 1000;
  bout.flag = left > 0 ? signOf(leader) * left : 0;
}

export const rules: Rules<State, Input> = {
  stepTime: STEP,

  step(state) {
    if (state.champion !== undefined) return;
    state.time += STEP;
    const { bout, time, settings } = state;
    if (bout.result) {
      const { winner, at } = bout.result;
      if (time < at + FALL) return;
      if (winsOf(state, winner) === winsNeeded(settings)) state.champion = winner;
      else state.bout = newBout(time);
    } else if (time > bout.start) {
      bout.pulled += STEP;
      const leader = bout.flag < 0 ? 0 : 1;
      // Judged here and not at each tap, so that fingers that land together count together.
      if (Math.abs(bout.flag) > lineOf(bout)) {
        bout.result = { winner: leader, at: time };
        state.decided.push(bout);
      } else if (settings.slip) {
        slip(bout, leader, time);
      }
    }
  },

  apply({ bout, time }, input, at) {
    if (bout.result) return;
    if (input === "resume") {
      // Whoever ends a pause would have a head start.
      bout.start = time + COUNTDOWN;
    } else if (at >= bout.start) {
      bout.flag += signOf(input) * PULL;
      bout.taps[input]++;
      bout.lastTap[input] = at;
    }
  },
};
