/**
 * A round keeps its taps, and its verdict is worked out from their time stamps whenever it is asked for. So a
 * tap that is handled late still counts where it happened. The points are banked when the next round starts.
 */

import { between, type Chance, random } from "../kit/chance";
import type { Rules } from "../kit/loop";
import type { Settings } from "./settings";

const STEP = 2;
const WAIT = [2000, 6000] as const;
/** At the start of the wait taps do nothing, so that a finger from before is no false start. */
export const READY = 800;
export const FAKE_SHOWN = 700;
export const VERDICT_SHOWN = 2000;
/** Less than this between two stamps is rounding. */
const SAME_MOMENT = 0.005;

interface Tap {
  player: number;
  at: number;
  kind: "hit" | "early" | "fooled";
}

interface Round {
  start: number;
  go: number;
  /** When each fake-out starts. */
  fakes: number[];
  /** Each player's first, in the order of their stamps. */
  taps: Tap[];
}

export interface State {
  settings: Settings;
  chance: Chance;
  time: number;
  round: Round;
  /** Without the round in play. */
  banked: number[];
  /** Each player's reaction times. */
  times: number[][];
  champion?: number;
}

/** A player who taps, or the end of a pause. */
type Input = number | "resume";

interface Verdict {
  /** When the round was decided. Undefined while it is open. */
  at?: number;
  /** Nobody, after a dead heat. */
  winner?: number;
  /** Those that count. */
  taps: Tap[];
}

export type Signal = "ready" | "wait" | "fake" | "go" | "done";

function newRound(chance: Chance, { fake_outs }: Settings, start: number, taps: Tap[] = []): Round {
  const go = start + Math.round(between(chance, ...WAIT));
  const fakes: number[] = [];
  if (fake_outs)
    for (
      let at = start + between(chance, 1400, 2800);
      at + FAKE_SHOWN + 400 < go;
      at += FAKE_SHOWN + between(chance, 600, 1800)
    )
      if (random(chance) < 0.75) fakes.push(Math.round(at));
  return { start, go, fakes, taps };
}

export function begin(settings: Settings, seed: number): State {
  const chance = { seed };
  const banked = Array.from({ length: settings.players }, () => 0);
  return {
    settings,
    chance,
    time: 0,
    round: newRound(chance, settings, 0),
    banked,
    times: banked.map(() => []),
  };
}

export function verdictOf({ round: { taps }, banked }: State): Verdict {
  const upTo = (last: Tap) => taps.filter(({ at }) => at < last.at + SAME_MOMENT);
  const leavesOne = taps.filter(({ kind }) => kind !== "hit")[banked.length - 2];
  if (leavesOne) {
    const fouls = upTo(leavesOne).filter(({ kind }) => kind !== "hit");
    const winner = [...banked.keys()].find((one) => !fouls.some(({ player }) => player === one));
    return { at: leavesOne.at, winner, taps: fouls };
  }
  const first = taps.find(({ kind }) => kind === "hit");
  if (!first) return { taps };
  const isDeadHeat = upTo(first).filter(({ kind }) => kind === "hit").length > 1;
  return { at: first.at, winner: isDeadHeat ? undefined : first.player, taps };
}

/** With the round in play. */
export function scoresOf(state: State): number[] {
  const { winner, taps } = verdictOf(state);
  return state.banked.map((score, one) => {
    const isFooled = taps.some(({ player, kind }) => player === one && kind === "fooled");
    return Math.max(0, score + Number(winner === one) - Number(isFooled));
  });
}

function signalAt({ start, go, fakes }: Round, time: number): Exclude<Signal, "done"> {
  if (time < start + READY) return "ready";
  if (time >= go) return "go";
  return fakes.some((at) => at <= time && time < at + FAKE_SHOWN) ? "fake" : "wait";
}

export const signalOf = (state: State): Signal =>
  verdictOf(state).at === undefined ? signalAt(state.round, state.time) : "done";

export const rules: Rules<State, Input> = {
  stepTime: STEP,

  step(state) {
    if (state.champion !== undefined) return;
    state.time += STEP;
    const { at, winner, taps } = verdictOf(state);
    if (at === undefined || state.time < at + VERDICT_SHOWN) return;
    for (const tap of taps) if (tap.kind === "hit") state.times[tap.player]?.push(tap.at - state.round.go);
    const scores = scoresOf(state);
    if (scores.includes(state.settings.points)) {
      state.champion = winner;
    } else {
      state.banked = scores;
      state.round = newRound(state.chance, state.settings, state.time);
    }
  },

  apply(state, input, at) {
    const { round } = state;
    if (state.champion !== undefined) return;
    if (input === "resume") {
      // Whoever ends a pause knows when, so an open round starts its wait anew. False starts stand.
      if (signalOf(state) !== "done")
        state.round = newRound(state.chance, state.settings, state.time, round.taps);
      return;
    }
    const signal = signalAt(round, at);
    const isRepeat = round.taps.some((tap) => tap.player === input && tap.at <= at);
    if (signal === "ready" || isRepeat || !(input in state.banked)) return;
    const kind = ({ go: "hit", wait: "early", fake: "fooled" } as const)[signal];
    round.taps = [...round.taps.filter(({ player }) => player !== input), { player: input, at, kind }];
    round.taps.sort((one, other) => one.at - other.at);
  },
};
