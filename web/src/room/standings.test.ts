import { expect, test } from "vitest";
import { podiumSteps, standings } from "./standings";

function podium(scores, teams?) {
  const rows = standings(
    scores.map((_, seat) => ({ name: `P${seat}` })),
    scores,
  );
  return podiumSteps(rows, teams).map(({ place, players }) => [place, ...players.map(({ seat }) => seat)]);
}

test("equal scores share a step, and no points win none", () => {
  expect(podium([5, 9, 9, 1])).toEqual([
    [1, 1, 2],
    [3, 0],
  ]);
  expect(podium([0, 7, 0])).toEqual([[1, 1]]);
  expect(podium([0, 0])).toEqual([]);
});

test("teams stand by their totals, whoever scored the most", () => {
  const teams = [
    { seats: [0, 1], score: 9 },
    { seats: [2, 3], score: 10 },
  ];
  expect(podium([9, 0, 4, 6], teams)).toEqual([
    [1, 3, 2],
    [2, 0, 1],
  ]);
});
