/** What a farm is, and what can be told by looking at one. */

/** A cheaper seed multiplies coins faster, and a dearer one earns more on a plot each day. */
export const CROPS = {
  turnip: { cost: 2, days: 2, price: 5 },
  carrot: { cost: 5, days: 3, price: 13 },
  pumpkin: { cost: 12, days: 5, price: 35 },
};
export type Crop = keyof typeof CROPS;
/** Cheapest first. */
export const SEEDS = Object.keys(CROPS) as Crop[];

export const COLUMNS = 6;
export const ROWS = 4;
export const FIRST_COINS = 20;

/** Each joins the yard once sales add up to so many coins. */
export const NEWCOMERS = { hen: 100, scarecrow: 400, sheep: 1000, windmill: 2500 };
export type Newcomer = keyof typeof NEWCOMERS;

export interface Plant {
  crop: Crop;
  /** The nights that it has spent in wet soil. */
  age: number;
  isWet: boolean;
}
export type Plot = "grass" | "soil" | Plant;

export interface Farm {
  day: number;
  coins: number;
  /** By all sales so far. */
  earned: number;
  seed: Crop;
  /** Row by row. */
  plots: Plot[];
  basket: Record<Crop, number>;
}

export interface Goal {
  coins: number;
  days: number;
}

export type Job = "till" | "plant" | "water" | "harvest";

export const emptyBasket = () => ({ turnip: 0, carrot: 0, pumpkin: 0 });

export const newFarm = (): Farm => ({
  day: 1,
  coins: FIRST_COINS,
  earned: 0,
  seed: "turnip",
  plots: Array.from({ length: COLUMNS * ROWS }, () => "grass"),
  basket: emptyBasket(),
});

export const isPlant = (plot?: Plot): plot is Plant => typeof plot === "object";
export const daysToGo = ({ crop, age }: Plant) => CROPS[crop].days - age;
export const isThirsty = (plot: Plot) => isPlant(plot) && daysToGo(plot) > 0 && !plot.isWet;

/** A sprout, a leafy plant, and a ripe one. */
export const stageOf = ({ crop, age }: Plant): 1 | 2 | 3 =>
  age === CROPS[crop].days ? 3 : age < Math.floor(CROPS[crop].days / 2) ? 1 : 2;

export function jobOf(plot: Plot): Job {
  if (isPlant(plot)) return daysToGo(plot) ? "water" : "harvest";
  return plot === "grass" ? "till" : "plant";
}

export const basketPrice = ({ basket }: Farm) =>
  SEEDS.reduce((sum, crop) => sum + basket[crop] * CROPS[crop].price, 0);

/** The coins that the farm would hold once all that grows was sold. No action lowers it. */
export const worthOf = (farm: Farm) =>
  farm.plots.reduce(
    (sum, plot) => sum + (isPlant(plot) ? CROPS[plot.crop].price : 0),
    farm.coins + basketPrice(farm),
  );

/** Why a seed cannot be planted today, if it cannot. */
export function obstacleTo(crop: Crop, { coins, day }: Farm, goal?: Goal): "late" | "dear" | undefined {
  if (goal && day + CROPS[crop].days > goal.days) return "late";
  return coins < CROPS[crop].cost ? "dear" : undefined;
}

export const newcomersOf = ({ earned }: Farm) =>
  (Object.keys(NEWCOMERS) as Newcomer[]).filter((one) => earned >= NEWCOMERS[one]);
