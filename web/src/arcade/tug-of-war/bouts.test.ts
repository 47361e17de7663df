/** How long a bout lasts in the game's own time, between scripted tappers. It prints the table in the docs. */

import { expect, test } from "vitest";
import { between } from "../kit/chance";
import { begin, COUNTDOWN, rules, SIDES } from "./rules";

const BOUTS = 200;

/** Each side's form varies by 5% from bout to bout, and each gap between taps by 30%. */
function playBout(rates, slip, seed) {
  const [state, chance] = [begin({ best_of_three: false, slip }), { seed }];
  const gaps = rates.map((rate) => 1000 / rate / between(chance, 0.95, 1.05));
  const next = SIDES.map(() => COUNTDOWN + between(chance, 150, 350));
  while (!state.bout.result && state.time < 60_000) {
    for (const side of SIDES)
      for (; next[side] < state.time + rules.stepTime; next[side] += gaps[side] * between(chance, 0.7, 1.3))
        rules.apply(state, side, next[side]);
    rules.step(state);
  }
  return state.bout;
}

function measure(rates, slip) {
  const bouts = Array.from({ length: BOUTS }, (_, seed) => playBout(rates, slip, seed));
  const seconds = bouts.map(({ pulled }) => Math.round(pulled / 100) / 10).sort((one, other) => one - other);
  const won = bouts.filter(({ result }) => result?.winner === 0).length / BOUTS;
  return {
    rates: rates.join(" v "),
    slip,
    least: seconds[0],
    median: seconds[BOUTS / 2],
    most: seconds.at(-1),
    won,
  };
}

test("near equals pull for 10 to 25 s, every bout ends, and the faster side wins", () => {
  const rowsOf = (...pairs) => pairs.flatMap((rates) => [false, true].map((slip) => measure(rates, slip)));
  const [equal, near, apart] = [
    rowsOf([7, 7], [14, 14]),
    rowsOf([7.7, 7], [15.4, 14]),
    rowsOf([10, 7], [14, 7]),
  ];
  console.table([...equal, ...near, ...apart]);
  for (const { median, most } of [...equal, ...near]) {
    expect(median).toBeGreaterThan(10);
    expect(median).toBeLessThan(25);
    expect(most).toBeLessThan(26);
  }
  for (const { won } of equal) expect(Math.abs(won - 0.5)).toBeLessThan(0.1);
  for (const { won } of [...near, ...apart]) expect(won).toBeGreaterThan(0.9);
});
