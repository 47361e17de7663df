import type { SeatView } from "../generated/protocol";

export interface Team {
  name: string;
  color: string;
  seats: number[];
  score: number;
}

export interface Standing extends SeatView {
  seat: number;
  score: number;
  /** From 1. Equal scores share a place. */
  place: number;
}

/** One step of the podium: a team, or all the players who share a place. */
export interface Step {
  place: number;
  score: number;
  players: Standing[];
  team?: Team;
}

const placeAmong = (scores: number[], score: number) => scores.filter((other) => other > score).length + 1;

/** The seats from the highest score down. */
export function standings(seats: SeatView[], scores: number[]): Standing[] {
  const standing = (view: SeatView, seat: number) => {
    const score = scores[seat] ?? 0;
    return { ...view, seat, score, place: placeAmong(scores, score) };
  };
  return seats.map(standing).sort((a, b) => b.score - a.score);
}

/** The first three places, the best first. No points win no step. */
export function podiumSteps(rows: Standing[], teams?: Team[]): Step[] {
  const totals = teams?.map(({ score }) => score) ?? [];
  const steps =
    teams?.map((team) => {
      const players = rows.filter(({ seat }) => team.seats.includes(seat));
      return { place: placeAmong(totals, team.score), score: team.score, players, team };
    }) ??
    [1, 2, 3].map((place) => {
      const players = rows.filter((row) => row.place === place);
      return { place, score: players[0]?.score ?? 0, players };
    });
  return steps.filter(({ place, score }) => place <= 3 && score > 0).sort((a, b) => a.place - b.place);
}
