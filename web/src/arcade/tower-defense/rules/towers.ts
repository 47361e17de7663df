import { gapSquared, isNear, type Spot } from "./path";
import { type Enemy, STEPS_A_SECOND } from "./waves";

export type Role = "slow" | "single" | "area";

/** `reload` is in steps. `power` is damage, or for `slow` the share of speed that it takes. */
export const ROLES = {
  slow: { range: 100, reload: STEPS_A_SECOND / 2, power: 0.4 },
  single: { range: 120, reload: STEPS_A_SECOND, power: 10 },
  area: { range: 105, reload: STEPS_A_SECOND * 1.5, power: 9 },
};
export const SPLASH = 42;
/** The steps that a shot is in the air. It never misses. */
export const FLIGHT = 6;
/** A slowing lasts this many steps past the next spray. */
const SOAK = 3;
/** A tower with nothing in range looks again after this many steps. */
const GLANCE = 3;
export const UPGRADE_POWER = 1.5;

/** A tower on sale. */
export interface Offer {
  role: Role;
  price: number;
  /** The host's own, or empty. */
  name: string;
}

/** Its times are steps of the game. */
export interface Tower extends Spot {
  tile: number;
  offer: Offer;
  isUpgraded: boolean;
  /** When it was built or upgraded. */
  changedAt: number;
  readyAt: number;
  firedAt: number;
  /** Of its last shot. */
  target: Enemy | undefined;
}

export const upgradePrice = ({ offer }: Tower) => Math.round(offer.price * 1.5);

/** Half of all that it has cost. */
export const refund = (tower: Tower) =>
  Math.floor((tower.offer.price + (tower.isUpgraded ? upgradePrice(tower) : 0)) / 2);

const powerOf = ({ offer, isUpgraded }: Tower) => ROLES[offer.role].power * (isUpgraded ? UPGRADE_POWER : 1);

/** One step of a tower's life. */
export function work(tower: Tower, enemies: Enemy[], now: number): void {
  if (now === tower.firedAt + FLIGHT && tower.offer.role !== "slow") land(tower, enemies, now);
  if (now < tower.readyAt) return;
  const { range, reload } = ROLES[tower.offer.role];
  const target = closest(tower, enemies, range);
  tower.readyAt = now + (target ? reload : GLANCE);
  if (!target) return;
  tower.target = target;
  tower.firedAt = now;
  if (tower.offer.role === "slow") spray(tower, enemies, now);
}

function closest(tower: Tower, enemies: Enemy[], range: number): Enemy | undefined {
  let found: Enemy | undefined;
  let least = range * range;
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index] as Enemy;
    const gap = gapSquared(tower, enemy);
    if (gap > least || enemy.health <= 0) continue;
    found = enemy;
    least = gap;
  }
  return found;
}

/** Sprays do not add up: the strongest counts. */
function spray(tower: Tower, enemies: Enemy[], now: number): void {
  const slow = powerOf(tower);
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index] as Enemy;
    if (!isNear(tower, enemy, ROLES.slow.range) || (now < enemy.slowUntil && enemy.slow > slow)) continue;
    enemy.slow = slow;
    enemy.slowUntil = now + ROLES.slow.reload + SOAK;
  }
}

function land(tower: Tower, enemies: Enemy[], now: number): void {
  const target = tower.target as Enemy;
  const isArea = tower.offer.role === "area";
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index] as Enemy;
    if (enemy !== target && !(isArea && isNear(target, enemy, SPLASH))) continue;
    enemy.health -= powerOf(tower);
    enemy.hitAt = now;
  }
}
