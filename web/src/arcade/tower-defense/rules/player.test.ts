import { describe, expect, test } from "vitest";
import { shuffled } from "../../kit/chance";
import { defaults } from "../presets";
import { begin, isFree } from "./game";
import { TILES } from "./path";
import { type Player, playThrough, sensiblePlayer } from "./player";

/** Spends all that it has between waves, on any tower and anywhere. */
function carelessPlayer(seed: number): Player {
  const chance = { seed };
  return (state) => {
    const tile = shuffled(chance, TILES).find((one) => isFree(state, one));
    const offer = shuffled(chance, [...state.offers.keys()]).find(
      (one) => state.offers[one].price <= state.coins,
    );
    const canBuild = state.phase === "building" && tile !== undefined && offer !== undefined;
    return canBuild ? { type: "build", tile, offer } : undefined;
  };
}

describe.each(["garden", "stump"] as const)("in %s", (preset) => {
  const game = () => begin(defaults({ preset }));

  test.each(["at any time", "only between waves"])("a sensible player who builds %s wins", (when) => {
    const sensible = sensiblePlayer(game());
    const player: Player = (state) =>
      when === "at any time" || state.phase === "building" ? sensible(state) : undefined;
    const end = playThrough(game(), player);
    expect(end).toMatchObject({ phase: "won", wave: 12 });
    expect(end.lives).toBeGreaterThanOrEqual(7);
  });

  test("a single tower loses, whichever it is and wherever it stands, upgraded too", () => {
    const start = game();
    for (const tile of TILES.filter((one) => isFree(start, one)))
      for (const offer of start.offers.keys()) {
        const end = playThrough(game(), ({ towers: [tower], coins }) => {
          if (!tower) return { type: "build", tile, offer };
          return !tower.isUpgraded && coins >= 60 ? { type: "upgrade", tile } : undefined;
        });
        expect([end.phase, end.towers.length]).toEqual(["lost", 1]);
      }
  });

  test("one who stops at twelve towers loses, but not early", () => {
    const sensible = sensiblePlayer(game());
    const end = playThrough(game(), (state) => (state.towers.length < 12 ? sensible(state) : undefined));
    expect(end.phase).toBe("lost");
    expect(end.wave).toBeGreaterThan(5);
  });

  test("a careless player loses lives", () => {
    for (let seed = 0; seed < 20; seed++)
      expect(playThrough(game(), carelessPlayer(seed)).lives).toBeLessThan(10);
  });
});
