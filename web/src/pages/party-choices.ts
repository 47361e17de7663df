/** How this device last set up a party game. */

import { preference } from "../lib/storage";
import type { Wish } from "./home-fit";

export type Way = "one" | "own";

export const way = preference<Way>("party-way", "one");
/** Those beside this device's owner. The list outlasts a smaller table, so nobody types a name twice. */
export const company = preference("party-company", { count: 4, names: [] as string[] });

/** What the home page has been told need not be said again on a start screen. */
export function followWish({ people, devices }: Wish): void {
  if (devices) way.set(devices === "one" ? "one" : "own");
  if (people) company.set({ ...company.get(), count: people });
}
