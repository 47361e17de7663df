import {
  basketPrice,
  CROPS,
  type Crop,
  type Farm,
  type Goal,
  isThirsty,
  jobOf,
  obstacleTo,
  type Plot,
  SEEDS,
} from "./farm";

interface Advice {
  step: "harvest" | "sell" | "plant" | "upgrade" | "water" | "choose" | "till" | "drag" | "sleep" | "last";
  /** A plot by its number, or a button. */
  target: number | Crop | "sell" | "sleep";
}

/** The next useful thing to do. There always is one. */
export function adviceFor(farm: Farm, goal?: Goal): Advice {
  const { plots, seed, coins } = farm;
  const first = (suits: (plot: Plot) => boolean) => plots.findIndex(suits);
  const [ripe, thirsty] = [first((plot) => jobOf(plot) === "harvest"), first(isThirsty)];
  const [soil, grass] = [plots.indexOf("soil"), plots.indexOf("grass")];
  const free = plots.filter((plot) => plot === "soil" || plot === "grass").length;
  const possible = SEEDS.filter((crop) => !obstacleTo(crop, farm, goal));
  const canFillWith = (crop: Crop) => coins >= free * CROPS[crop].cost;
  const isLastDay = farm.day === goal?.days;

  if (ripe >= 0) return { step: "harvest", target: ripe };
  if (basketPrice(farm)) return { step: "sell", target: "sell" };
  if (soil >= 0 && possible.includes(seed)) {
    const couldDoBetter = possible.slice(possible.indexOf(seed) + 1).some(canFillWith);
    return { step: couldDoBetter ? "upgrade" : "plant", target: soil };
  }
  if (thirsty >= 0 && !isLastDay) return { step: "water", target: thirsty };
  if (soil >= 0 && possible[0]) return { step: "choose", target: possible[0] };
  if (grass >= 0 && possible[0]) return { step: free === plots.length ? "till" : "drag", target: grass };
  return { step: isLastDay ? "last" : "sleep", target: "sleep" };
}
