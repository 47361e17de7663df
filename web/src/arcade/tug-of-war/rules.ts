import type { Rules } from "../kit/loop";

export const WIDTH = 800;
export const PULL = 2;
export const LINE = 60;

export interface State {
  /** From the middle, to the right. */
  flag: number;
  time: number;
}

export const begin = (): State => ({ flag: 0, time: 0 });

export const rules: Rules<State, -1 | 1> = {
  stepTime: 10,
  step(state) {
    state.time += 10;
  },
  apply(state, side) {
    if (Math.abs(state.flag) <= LINE) state.flag += side * PULL;
  },
};
