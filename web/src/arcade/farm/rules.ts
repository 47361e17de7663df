import type { Rules } from "../kit/loop";
import {
  basketPrice,
  CROPS,
  type Crop,
  emptyBasket,
  type Farm,
  type Goal,
  isPlant,
  type Job,
  jobOf,
  type Newcomer,
  newcomersOf,
  obstacleTo,
} from "./farm";

const STEP = 10;
const DARKNESS = 750;
const SUNRISE = 750;
/** For the last sale's coins to land. */
const CURTAIN = 1400;

export type Input =
  /** `job` is that of the plot where the stroke began. A plot that needs another is left alone. */
  | { type: "work"; plot: number; job: Job }
  | { type: "choose"; seed: Crop }
  | { type: "sell" }
  | { type: "sleep" };

/** What has happened, for the screen to show. */
export type News =
  | { type: Job; plot: number; crop: Crop }
  | { type: "wet" | "late" | "dear"; plot: number }
  | { type: "sold"; coins: number; newcomer?: Newcomer }
  | { type: "choose" | "empty" | "dusk" | "dawn" | "end" };

export interface State {
  farm: Farm;
  goal?: Goal;
  /** The farm as it was, while it is dark. `farm` is tomorrow's at once, so that no save holds half a night. */
  evening?: Farm;
  /** Milliseconds until the sun is up. */
  night: number;
  outcome?: "won" | "lost";
  /** Milliseconds from the outcome to the end. */
  curtain: number;
  /** Whoever reads it empties it. */
  news: News[];
}

export const begin = (farm: Farm, goal?: Goal): State => ({
  farm,
  goal,
  night: 0,
  curtain: CURTAIN,
  news: [],
});

function work({ farm, goal, news }: State, at: number, job: Job): void {
  const plot = farm.plots[at];
  if (!plot || jobOf(plot) !== job) return;
  const crop = isPlant(plot) ? plot.crop : farm.seed;
  const obstacle = isPlant(plot) ? plot.isWet && "wet" : job === "plant" && obstacleTo(crop, farm, goal);
  if (obstacle) {
    news.push({ type: obstacle, plot: at });
    return;
  }
  switch (job) {
    case "till":
      farm.plots[at] = "soil";
      break;
    case "plant":
      farm.coins -= CROPS[crop].cost;
      farm.plots[at] = { crop, age: 0, isWet: false };
      break;
    case "water":
      if (isPlant(plot)) farm.plots[at] = { ...plot, isWet: true };
      break;
    case "harvest":
      farm.basket[crop]++;
      farm.plots[at] = "soil";
  }
  news.push({ type: job, plot: at, crop });
}

function sell(state: State): void {
  const { farm, goal, news } = state;
  const [coins, known] = [basketPrice(farm), newcomersOf(farm).length];
  farm.coins += coins;
  farm.earned += coins;
  farm.basket = emptyBasket();
  news.push(
    coins ? { type: "sold", coins, newcomer: newcomersOf(farm).slice(known).pop() } : { type: "empty" },
  );
  if (goal && farm.coins >= goal.coins) state.outcome = "won";
}

function sleep(state: State): void {
  const { farm, goal } = state;
  if (goal && farm.day >= goal.days) {
    if (basketPrice(farm)) sell(state);
    state.outcome ??= "lost";
  } else {
    state.evening = { ...farm };
    state.night = DARKNESS + SUNRISE;
    farm.day++;
    farm.plots = farm.plots.map((plot) =>
      isPlant(plot) && plot.isWet ? { ...plot, age: plot.age + 1, isWet: false } : plot,
    );
  }
  state.news.push({ type: "dusk" });
}

export const rules: Rules<State, Input> = {
  stepTime: STEP,
  step(state) {
    if (state.night) state.night -= STEP;
    if (state.evening && state.night <= SUNRISE) {
      state.evening = undefined;
      state.news.push({ type: "dawn" });
    }
    if (state.outcome && state.curtain) {
      state.curtain -= STEP;
      if (!state.curtain) state.news.push({ type: "end" });
    }
  },
  apply(state, input) {
    if (state.outcome || state.evening) return;
    switch (input.type) {
      case "work":
        return work(state, input.plot, input.job);
      case "choose":
        state.farm.seed = input.seed;
        state.news.push({ type: "choose" });
        return;
      case "sell":
        return sell(state);
      case "sleep":
        // A double tap must not cost a day.
        if (!state.night) sleep(state);
    }
  },
};
