/** Both come from `scripts/offline-games.ts`. */

declare module "parlor:game" {
  export const game: import("./kit/play").ArcadeGame;
}

declare module "parlor:parts" {
  /** By game: the address of a JSON file with its `Parts`. */
  export const PARTS: Record<string, string>;
}
