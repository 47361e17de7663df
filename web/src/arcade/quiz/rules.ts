import { shuffled } from "../kit/chance";
import type { Rules } from "../kit/loop";
import { distinct, type QuizQuestion } from "../kit/questions";
import { planOf, type Settings } from "./settings";

export const POINTS = 10;
const STEP = 10;

/** In milliseconds. A question takes no answer while it is `coming`, so a tap meant for the last one is lost. */
export const LASTS = { coming: 500, right: 1500, missed: 3000 };

export interface Turn {
  source: QuizQuestion;
  /** In the order shown. */
  answers: { text: string; isRight: boolean }[];
  /** Undefined where all teams answer together. */
  team?: number;
  /** In milliseconds. Undefined with no timer. */
  limit?: number;
  picked?: number;
  outcome?: "right" | "wrong" | "late";
}

export interface State {
  teams: number;
  turns: Turn[];
  /** Of the turn on the screen. */
  place: number;
  phase: "coming" | "asking" | "right" | "missed" | "over";
  /** Milliseconds into the phase. */
  time: number;
  /** Milliseconds on this turn's clock. */
  spent: number;
}

/** It names its turn, so that it cannot land on another. */
export interface Answer {
  place: number;
  answer: number;
}

/** The questions that earlier games asked least are dealt first. */
export function begin(settings: Settings, seed: number, timesAsked = (_: QuizQuestion) => 0): State {
  const { questions, teams, timer } = settings;
  const { asked, shared } = planOf(settings);
  const chance = { seed };
  const freshest = shuffled(chance, distinct(questions)).sort(
    (one, other) => timesAsked(one) - timesAsked(other),
  );
  const turns = shuffled(chance, freshest.slice(0, asked)).map((source, place) => {
    const rights = [source.correct].flat();
    const answers = source.answers.map((text, index) => ({ text, isRight: rights.includes(index) }));
    return {
      source,
      answers: shuffled(chance, answers),
      // The shared ones come first, so that the last question can still decide the game.
      team: place < shared ? undefined : (place - shared) % teams,
      limit: timer ? (source.seconds ?? timer) * 1000 : undefined,
    };
  });
  return { teams, turns, place: 0, phase: "coming", time: 0, spent: 0 };
}

export const turnOf = ({ turns, place }: State) => turns[place] as Turn;

export const isFor = (turn: Turn, team: number) => (turn.team ?? team) === team;

export const isMissed = ({ outcome }: Turn) => outcome === "wrong" || outcome === "late";

export const secondsLeft = (state: State) => Math.ceil(((turnOf(state).limit ?? 0) - state.spent) / 1000);

export const explanationOf = (state: State) =>
  state.phase === "missed" ? turnOf(state).source.explanation : undefined;

export const scoresOf = ({ teams, turns }: State) =>
  Array.from(
    { length: teams },
    (_, team) => POINTS * turns.filter((turn) => turn.outcome === "right" && isFor(turn, team)).length,
  );

export function leadersOf(state: State): number[] {
  const scores = scoresOf(state);
  return [...scores.keys()].filter((team) => scores[team] === Math.max(...scores));
}

/** Right answers in a row, by whoever has the turn. */
export function streakOf(state: State): number {
  const own = state.turns.filter(({ team, outcome }) => outcome && team === turnOf(state).team);
  return own.length - 1 - own.findLastIndex(isMissed);
}

function enter(state: State, phase: State["phase"]): void {
  state.phase = phase;
  state.time = 0;
}

function close(state: State, outcome: Turn["outcome"]): void {
  turnOf(state).outcome = outcome;
  enter(state, outcome === "right" ? "right" : "missed");
}

function moveOn(state: State): void {
  const isLast = state.place + 1 === state.turns.length;
  enter(state, isLast ? "over" : "coming");
  if (isLast) return;
  state.place++;
  state.spent = 0;
}

export const rules: Rules<State, Answer> = {
  stepTime: STEP,
  step(state) {
    if (state.phase === "over") return;
    state.time += STEP;
    if (state.phase === "asking") {
      state.spent = state.time;
      if (state.spent >= (turnOf(state).limit ?? Infinity)) close(state, "late");
    } else if (state.time >= LASTS[state.phase]) {
      if (state.phase === "coming") enter(state, "asking");
      else moveOn(state);
    }
  },
  apply(state, { place, answer }) {
    const turn = turnOf(state);
    const picked = turn.answers[answer];
    if (state.phase !== "asking" || place !== state.place || !picked) return;
    turn.picked = answer;
    close(state, picked.isRight ? "right" : "wrong");
  },
};
