import type { Standing as Tally } from "../generated/protocol";
import { standings } from "../room/standings";

/** The night's points in the shape of a game's standings, so that one podium serves both. */
export const rank = (tallies: Tally[]) =>
  standings(
    tallies.map(({ player, name }) => ({ player, name, kind: "human" })),
    tallies.map(({ points }) => points),
  );
