import type { Waypoint } from "./rules/path";

export const CHOICES = {
  preset: ["garden", "stump"],
  theme: ["garden", "forest", "space"],
  enemy: ["slugs", "beetles", "robots", "ghosts"],
  base: ["gate", "stump", "rocket", "castle"],
  palette: ["meadow", "autumn", "moon", "desert", "snow"],
  role: ["slow", "single", "area", "none"],
} as const;

export type Chosen<Key extends keyof typeof CHOICES> = (typeof CHOICES)[Key][number];
type EachTower<Part extends string, Value> = Record<`tower_${1 | 2 | 3}_${Part}`, Value>;

/** An empty name stands for that of the drawing. */
export type Settings = {
  preset: Chosen<"preset">;
  /** The preset that the other values started from. */
  made_from: Chosen<"preset">;
  theme: Chosen<"theme">;
  palette: Chosen<"palette">;
  enemy: Chosen<"enemy">;
  enemy_name: string;
  base: Chosen<"base">;
  base_name: string;
  waypoints: Waypoint[];
  money: number;
  reward: number;
  lives: number;
  waves: number;
  first_wave: number;
  upgrades: boolean;
  double_speed: boolean;
} & EachTower<"role", Chosen<"role">> &
  EachTower<"name", string> &
  EachTower<"price", number>;

const THEMES = {
  garden: { enemy: "slugs", base: "gate", palette: "meadow" },
  forest: { enemy: "beetles", base: "stump", palette: "autumn" },
  space: { enemy: "robots", base: "rocket", palette: "moon" },
} as const;

const COMMON = {
  enemy_name: "",
  base_name: "",
  tower_1_name: "",
  tower_2_name: "",
  tower_3_name: "",
  tower_2_price: 25,
  tower_3_price: 40,
  money: 100,
  reward: 5,
  lives: 10,
  waves: 12,
  first_wave: 8,
  upgrades: true,
  double_speed: true,
};

// biome-ignore format: a path reads best on one line
const PRESETS = {
  garden: {
    theme: "garden",
    waypoints: [[0, 1], [4, 1], [4, 6], [8, 6], [8, 3], [13, 3]] as Waypoint[],
    tower_1_role: "slow",
    tower_1_price: 10,
    tower_2_role: "single",
    tower_3_role: "area",
  },
  stump: {
    theme: "forest",
    waypoints: [[0, 5], [3, 5], [3, 1], [6, 1], [6, 6], [10, 6], [10, 2], [13, 2]] as Waypoint[],
    tower_1_role: "single",
    tower_1_price: 25,
    tower_2_role: "none",
    tower_3_role: "none",
  },
} as const;

/** A preset decides everything, and a theme its enemy, base and palette. */
export function defaults({ preset = "garden", theme = PRESETS[preset].theme }: Partial<Settings>): Settings {
  return { preset, made_from: preset, ...COMMON, ...PRESETS[preset], theme, ...THEMES[theme] };
}

/**
 * What is played. A file states every value, so there a change of `preset` alone would change nothing. Values
 * that are still those of `made_from` follow it, and the host's own stay, as they do in the maker.
 */
export function inPlay(settings: Settings): Settings {
  const { preset, made_from } = settings;
  if (preset === made_from) return settings;
  const before: Record<string, unknown> = defaults({ preset: made_from });
  const changed = Object.entries(settings).filter(([key, value]) => `${value}` !== `${before[key]}`);
  const own: Partial<Settings> = Object.fromEntries(changed);
  const fresh = defaults({ ...own, preset });
  const merged = { ...fresh, ...own };
  const hasTower = [merged.tower_1_role, merged.tower_2_role, merged.tower_3_role].some((r) => r !== "none");
  return hasTower ? merged : { ...merged, tower_1_role: fresh.tower_1_role };
}
