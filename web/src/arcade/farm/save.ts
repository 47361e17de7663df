import { recall, remember } from "../../lib/storage";
import { COLUMNS, CROPS, type Crop, type Farm, FIRST_COINS, type Goal, ROWS, SEEDS, worthOf } from "./farm";

const VERSION = 1;

export type Found = { kind: "farm"; farm: Farm } | { kind: "none" | "damaged" | "newer" };

const isCount = (value: unknown) => Number.isSafeInteger(value) && Number(value) >= 0;
const isCrop = (value: unknown): value is Crop => SEEDS.some((crop) => crop === value);

function isPlot(plot: unknown): boolean {
  if (plot === "grass" || plot === "soil") return true;
  const { crop, age, isWet } = Object(plot);
  if (!isCrop(crop) || !isCount(age) || typeof isWet !== "boolean") return false;
  return age + Number(isWet) <= CROPS[crop].days;
}

function isFarm(farm: unknown): farm is Farm {
  const { day, coins, earned, seed, plots, basket } = Object(farm);
  return (
    [day, coins, earned, ...SEEDS.map((crop) => basket?.[crop])].every(isCount) &&
    day > 0 &&
    isCrop(seed) &&
    Array.isArray(plots) &&
    plots.length === COLUMNS * ROWS &&
    plots.every(isPlot) &&
    // No play leads to a poorer farm, and one could be a dead end.
    worthOf(farm as Farm) >= FIRST_COINS
  );
}

function read(save: unknown, goal?: Goal): Found {
  const { version, farm, isOver } = Object(save);
  if (isCount(version) && version > VERSION) return { kind: "newer" };
  if (version !== VERSION || !isFarm(farm) || (goal && farm.day > goal.days)) return { kind: "damaged" };
  return isOver === true ? { kind: "none" } : { kind: "farm", farm };
}

/** Where one farm is kept. Each title has its own, and so has each goal. */
export class Slot {
  private name: string;
  /** The stored text, as this page last saw it. */
  private seen: string | null = null;

  constructor(
    title: string,
    private goal?: Goal,
  ) {
    this.name = `farm.${goal ? `${goal.coins}-in-${goal.days}` : "endless"}.${title}`;
  }

  /** `recall` cannot tell a text that is not JSON from no text at all. */
  private text(): string | null {
    try {
      return localStorage.getItem(`parlor.v1.${this.name}`);
    } catch {
      return null;
    }
  }

  load(): Found {
    this.seen = this.text();
    const save = recall(this.name);
    return save === undefined && this.seen === null ? { kind: "none" } : read(save, this.goal);
  }

  /** `overtaken`: another tab has saved since `load`, and its farm is left as it is. */
  save(farm: Farm, isOver = false): "saved" | "blocked" | "overtaken" {
    if (this.text() !== this.seen) return "overtaken";
    const save = { version: VERSION, farm, isOver };
    remember(this.name, save);
    this.seen = this.text();
    return this.seen === JSON.stringify(save) ? "saved" : "blocked";
  }

  /** Notes a win, and returns the earliest day of any. */
  record(day: number): number {
    const before = recall<number>(`best.${this.name}`);
    const best = before && isCount(before) ? Math.min(before, day) : day;
    remember(`best.${this.name}`, best);
    return best;
  }
}
