import type { SeatView } from "../generated/protocol";

export interface Standing extends SeatView {
  seat: number;
  score: number;
  /** From 1. Equal scores share a place. */
  place: number;
}

/** The seats from the highest score down. */
export function standings(seats: SeatView[], scores: number[]): Standing[] {
  const standing = (view: SeatView, seat: number) => {
    const score = scores[seat] ?? 0;
    return { ...view, seat, score, place: scores.filter((other) => other > score).length + 1 };
  };
  return seats.map(standing).sort((a, b) => b.score - a.score);
}
