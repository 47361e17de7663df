/** Prints how scripted players fare in the default season: `npx tsx src/arcade/farm/measure.ts`. */

import { SEEDS } from "./farm";
import { type Player, playSeason, THOUGHTFUL, takingsOf } from "./players";
import { SEASON } from "./settings";

const RUNS = 200;

const PLAYERS: Record<string, Player> = {
  thoughtful: THOUGHTFUL,
  "forgets 1 in 10": { seeds: SEEDS, forgets: 0.1 },
  "forgets 1 in 3": { seeds: SEEDS, forgets: 1 / 3 },
  "dearest seed first": { seeds: SEEDS, isHasty: true },
  "one row": { seeds: SEEDS, plots: 6 },
  ...Object.fromEntries(SEEDS.map((crop) => [`no ${crop}`, { seeds: SEEDS.filter((one) => one !== crop) }])),
  ...Object.fromEntries(SEEDS.map((crop) => [`only ${crop}`, { seeds: [crop] }])),
  "only sleeps": { seeds: [] },
};

const median = (numbers: number[]) => numbers.toSorted((one, other) => one - other)[numbers.length >> 1];

console.table(
  Object.entries(PLAYERS).map(([name, player]) => {
    const seeds = Array.from({ length: player.forgets ? RUNS : 1 }, (_, seed) => seed);
    const wins = seeds
      .map((seed) => playSeason(player, SEASON, seed))
      .filter(({ outcome }) => outcome === "won");
    return {
      name,
      wins: `${wins.length} of ${seeds.length}`,
      "on day": median(wins.map(({ farm }) => farm.day)),
      "coins if played out": median(seeds.map((seed) => takingsOf(player, SEASON.days, seed))),
    };
  }),
);
