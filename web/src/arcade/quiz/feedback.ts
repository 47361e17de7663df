/** What is heard: sounds, and lines for a screen reader. */

import { t } from "../../lib/i18n";
import { synth } from "../../lib/synth";
import { announce } from "../../ui/toast";
import { explanationOf, type State, scoresOf, streakOf, turnOf } from "./rules";
import { callOf, missOf, solutionOf } from "./words";

const TICK = { from: 1100, to: 900, seconds: 0.06, wave: "square", volume: 0.05 } as const;
const DEAL = { from: 500, to: 2600, seconds: 0.22, wave: "noise", volume: 0.12 } as const;
const BUZZ = [0, 0.17].map((delay, note) => ({
  from: 196 - 40 * note,
  to: 185 - 60 * note,
  seconds: 0.2 + 0.2 * note,
  wave: "sawtooth" as const,
  volume: 0.09,
  delay,
}));
const BELL = [330, 495, 787].map((from) => ({ from, seconds: 1.1, wave: "sine" as const, volume: 0.1 }));
const HIGHEST_STREAK = 8;

/** A semitone higher for each right answer in a row. */
const chime = (streak: number) =>
  [0, 4, 7, 12, 16].map((note, place) => ({
    from: 494 * 2 ** ((note + Math.min(streak, HIGHEST_STREAK)) / 12),
    seconds: 0.18 + 0.08 * place,
    delay: 0.06 * place,
  }));

export const tick = () => synth(TICK);

const say = (...parts: (string | undefined)[]) => announce(parts.filter(Boolean).join(" "));

export function tellPhase(state: State, praise: string): void {
  const turn = turnOf(state);
  if (state.phase === "coming") {
    synth(DEAL);
    const answers = turn.answers.map(({ text }, place) => `${place + 1}: ${text}.`);
    say(callOf(state, turn), turn.source.question, ...answers);
  } else if (state.phase === "right") {
    synth(...chime(streakOf(state)));
    say(praise, t("quiz-points", { points: scoresOf(state)[turn.team ?? 0] ?? 0 }));
  } else if (state.phase === "missed") {
    synth(...(turn.outcome === "late" ? BELL : BUZZ));
    say(missOf(turn), solutionOf(turn), explanationOf(state));
  }
}
