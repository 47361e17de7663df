/** What the screen shows of a state. It changes a few times a round, so it is drawn as elements. */

import { type Signal, type State, scoresOf, signalOf, verdictOf } from "./rules";

export interface Seat {
  score: number;
  outcome: "open" | "won" | "spared" | "tied" | "slower" | "beaten" | "early" | "fooled";
  /** From GO to the tap, and from the first tap to this one. */
  time?: number;
  behind?: number;
}

export interface View {
  signal: Signal;
  winner?: number;
  seats: Seat[];
}

export function viewOf(state: State): View {
  const { at, winner, taps } = verdictOf(state);
  const seats = scoresOf(state).map((score, player): Seat => {
    const tap = taps.find((one) => one.player === player);
    if (tap && tap.kind !== "hit") return { score, outcome: tap.kind };
    if (at === undefined) return { score, outcome: "open" };
    if (!tap) return { score, outcome: winner === player ? "spared" : "beaten" };
    // Browsers stamp events to a tenth of a millisecond at best.
    const behind = Math.round((tap.at - at) * 10) / 10;
    const outcome = winner === player ? "won" : winner === undefined && !behind ? "tied" : "slower";
    const time = Math.round(tap.at - state.round.go);
    return { score, outcome, time, behind: behind < 1 ? behind : time - Math.round(at - state.round.go) };
  });
  return { signal: signalOf(state), winner, seats };
}
