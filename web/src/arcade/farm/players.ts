/** Scripted players, for the maker's warning, the tests and `measure.ts`. */

import { type Chance, random } from "../kit/chance";
import { CROPS, type Crop, type Goal, isPlant, type Job, newFarm, obstacleTo, SEEDS } from "./farm";
import { begin, type Input, rules, type State } from "./rules";

export interface Player {
  /** The seeds that it buys, cheapest first. */
  seeds: Crop[];
  /** How many plots it works. */
  plots?: number;
  /** It buys the dearest seed that it can, and keeps nothing back for the other plots. */
  isHasty?: boolean;
  /** The share of plants that it forgets to water each day. */
  forgets?: number;
}

export const THOUGHTFUL: Player = { seeds: SEEDS };

/** Sends an input, and waits out the night that it may bring. */
export function act(state: State, input: Input): void {
  rules.apply(state, input, 0);
  while (state.night) rules.step(state);
  state.news.length = 0;
}

function playDay(state: State, { seeds, plots, isHasty, forgets = 0 }: Player, chance: Chance): void {
  const { farm, goal } = state;
  const worked = farm.plots.map((_, plot) => plot).slice(0, plots);
  const work = (plot: number, job: Job) => act(state, { type: "work", plot, job });
  for (const plot of worked) work(plot, "harvest");
  act(state, { type: "sell" });
  const free = worked.filter((plot) => !isPlant(farm.plots[plot]));
  for (const [done, plot] of free.entries()) {
    const possible = seeds.filter((crop) => !obstacleTo(crop, farm, goal));
    // A dearer seed is worth it once the other plots can still have the next cheaper one.
    const seed = possible.reduce<Crop | undefined>((cheaper, crop) => {
      const keptBack = cheaper && !isHasty ? (free.length - done - 1) * CROPS[cheaper].cost : 0;
      return farm.coins >= CROPS[crop].cost + keptBack ? crop : cheaper;
    }, undefined);
    if (!seed) break;
    act(state, { type: "choose", seed });
    work(plot, "till");
    work(plot, "plant");
  }
  for (const plot of worked) if (random(chance) >= forgets) work(plot, "water");
  act(state, { type: "sleep" });
}

export function playSeason(player: Player, goal: Goal, seed = 1): State {
  const [state, chance] = [begin(newFarm(), goal), { seed }];
  while (!state.outcome) playDay(state, player, chance);
  return state;
}

/** The coins at the end of a season that no goal cuts short. */
export const takingsOf = (player: Player, days: number, seed?: number) =>
  playSeason(player, { coins: Infinity, days }, seed).farm.coins;
