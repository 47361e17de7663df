import type { Side, Split } from "../../generated/would-you-rather";

export const SIDES = ["a", "b"] as const;

/** Where a side stands in a split's pairs. */
export const placeOf = (side: Side) => (side === "a" ? 0 : 1);

export const majorityOf = ({ votes: [a, b] }: Split): Side | null => (a === b ? null : a > b ? "a" : "b");

/** From 0 for a tie to 1 where all agree. */
export const marginOf = ({ votes: [a, b] }: Split) => Math.abs(a - b) / (a + b);

/** The two extremes, unless every split was alike. */
export function extremesOf(splits: Split[]): { closest?: Split; widest?: Split } {
  const sorted = splits.toSorted((one, other) => marginOf(one) - marginOf(other));
  const [closest, widest] = [sorted[0], sorted.at(-1)];
  return closest && widest && marginOf(closest) < marginOf(widest) ? { closest, widest } : {};
}
