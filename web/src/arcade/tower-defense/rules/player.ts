/** A scripted player, who tells the maker whether settings can be won. */

import { canUpgrade, type Input, isOver, rules, type State } from "./game";
import { isNear, middleOf, spotAlong, TILE, TILES, waypointOf } from "./path";
import { ROLES, type Role, type Tower, UPGRADE_POWER, upgradePrice } from "./towers";
import { STEPS_A_SECOND } from "./waves";

/** What to do next, if anything. */
export type Player = (state: State) => Input | undefined;

/** During a wave it gets to shop this often, in steps. */
const THINK_EVERY = 3 * STEPS_A_SECOND;
/** Towers that do damage, for each one that slows. */
const GUNS_PER_SLOW = 5;
/** A tower fires while a wave files past, which is worth this many tiles of path in range. */
const WAVE_LENGTH = 5;

/** Buys the most damage for the coin, where the most path is in range, and now and then slows that stretch. */
export function sensiblePlayer({ path, ground }: State): Player {
  const marks = Array.from({ length: Math.ceil((2 * path.length) / TILE) }, (_, mark) =>
    spotAlong(path, (mark * TILE) / 2),
  );
  const plots = TILES.filter((tile) => ground[tile] === "plot");
  const marksInRange = (role: Role) =>
    TILES.map((tile) => {
      const middle = middleOf(waypointOf(tile));
      return ground[tile] === "plot" ? marks.filter((mark) => isNear(middle, mark, ROLES[role].range)) : [];
    });
  const seen = { slow: marksInRange("slow"), single: marksInRange("single"), area: marksInRange("area") };

  const damage = (role: Role, tile: number, wave: number) => {
    const crowd = role === "area" ? 1.5 + wave / 4 : 1;
    return (
      (ROLES[role].power / ROLES[role].reload) * crowd * (WAVE_LENGTH + (seen[role][tile]?.length ?? 0) / 2)
    );
  };
  const fireToSlow = (tile: number, towers: Tower[]) => {
    const middle = middleOf(waypointOf(tile));
    const near = towers.filter((tower) => isNear(tower, middle, 2.5 * TILE));
    const slows = near.filter(({ offer }) => offer.role === "slow").length;
    return ((near.length - slows) * (seen.slow[tile]?.length ?? 0)) / (1 + 3 * slows);
  };

  return (state) => {
    const { offers, towers, coins, wave } = state;
    const taken = new Set(towers.map(({ tile }) => tile));
    const free = plots.filter((tile) => !taken.has(tile));
    const guns = towers.filter(({ offer }) => offer.role !== "slow");
    const wantsSlow = guns.length >= GUNS_PER_SLOW * (towers.length - guns.length + 1);
    const isSlowing = wantsSlow && free.length && offers.some((o) => o.role === "slow" && o.price <= coins);
    let best: { worth: number; input?: Input } = { worth: 0 };
    const weigh = (gain: number, price: number, input: Input) => {
      // With coins to spare it is room that is dear, and the strongest tower is the best.
      const worth = gain / Math.max(price, coins / (free.length + 1));
      if (price <= coins && worth > best.worth) best = { worth, input };
    };
    offers.forEach(({ role, price }, offer) => {
      if (price > coins || (role === "slow") !== !!isSlowing) return;
      for (const tile of free) {
        const gain = role === "slow" ? 1 + fireToSlow(tile, towers) : damage(role, tile, wave);
        weigh(gain, price, { type: "build", tile, offer });
      }
    });
    for (const tower of free.length ? [] : towers) {
      const { tile, offer } = tower;
      const gain = offer.role === "slow" ? 1 : damage(offer.role, tile, wave) * (UPGRADE_POWER - 1);
      if (canUpgrade(state, tower)) weigh(gain, upgradePrice(tower), { type: "upgrade", tile });
    }
    return best.input;
  };
}

/** Plays to the end, or until `effort` is spent: about one for each enemy and tower in each step. */
export function playThrough(state: State, player: Player, effort = Number.POSITIVE_INFINITY): State {
  let left = effort;
  while (!isOver(state) && left > 0) {
    if (state.phase === "building" || state.now % THINK_EVERY === 0)
      for (let input = player(state); input; input = player(state)) rules.apply(state, input, 0);
    if (state.phase === "building") rules.apply(state, { type: "start" }, 0);
    rules.step(state);
    left -= (4 + state.walking.length) * (1 + state.towers.length / 8);
  }
  return state;
}
