import type { Definition } from "../kit/fields";
import type { Goal } from "./farm";
import { THOUGHTFUL, takingsOf } from "./players";

export type Settings = { season: boolean; goal_coins: number; goal_days: number };

export const SEASON: Goal = { coins: 600, days: 15 };

export const goalOf = ({ season, goal_coins, goal_days }: Settings): Goal | undefined =>
  season ? { coins: goal_coins, days: goal_days } : undefined;

export const definition: Definition<Settings> = {
  id: "farm",
  fields: {
    season: { kind: "switch", isQuick: true },
    goal_coins: { kind: "number", least: 25, most: 10_000 },
    goal_days: { kind: "number", least: 3, most: 99 },
  },
  // Whoever sets a goal means to have a season.
  defaults: (given) => ({
    season: "goal_coins" in given || "goal_days" in given,
    goal_coins: SEASON.coins,
    goal_days: SEASON.days,
  }),
  warnings({ season, goal_coins, goal_days }, t) {
    const coins = season ? takingsOf(THOUGHTFUL, goal_days) : Infinity;
    return coins < goal_coins ? [t("farm-out-of-reach", { coins, days: goal_days })] : [];
  },
};
