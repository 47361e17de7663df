/** A seeded generator that is plain data, so that it can be part of a game's state. */
export interface Chance {
  seed: number;
}

export const newSeed = () => Math.floor(Math.random() * 2 ** 32);

/** From 0 up to 1: a Weyl sequence, scrambled by an integer hash. */
export function random(chance: Chance): number {
  chance.seed = (chance.seed + 0x9e3779b9) >>> 0;
  let bits = chance.seed;
  for (const factor of [0x85ebca6b, 0xc2b2ae35]) bits = Math.imul(bits ^ (bits >>> 15), factor);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export const between = (chance: Chance, least: number, most: number) =>
  least + random(chance) * (most - least);

export function shuffled<T>(chance: Chance, items: readonly T[]): T[] {
  const ranked = items.map((item) => ({ item, rank: random(chance) }));
  return ranked.sort((one, other) => one.rank - other.rank).map(({ item }) => item);
}
