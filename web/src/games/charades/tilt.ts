/** Tilting in place of swiping: the screen to the ceiling is up, and to the floor is down. */

export type Lean = "up" | "down";
export type Zone = Lean | "upright" | "between";

/** In degrees. People read with the screen leaning back, so the zones lean that way too. */
const UP_FROM = 62;
const UPRIGHT_BELOW = 40;
const UPRIGHT_ABOVE = -15;
const DOWN_FROM = -35;

const DEGREE = Math.PI / 180;

/**
 * How far above the horizon the screen faces, from -90 to 90, by a `deviceorientation` event's angles.
 * Turning the phone on its side does not change this, so portrait and landscape are one case, and
 * the jump that both angles make as a phone on its side passes upright cancels out.
 */
export function elevationOf(beta: number, gamma: number): number {
  return Math.asin(Math.cos(beta * DEGREE) * Math.cos(gamma * DEGREE)) / DEGREE;
}

export function zoneOf(beta: number, gamma: number): Zone {
  const elevation = elevationOf(beta, gamma);
  if (elevation >= UP_FROM) return "up";
  if (elevation <= DOWN_FROM) return "down";
  return elevation > UPRIGHT_ABOVE && elevation < UPRIGHT_BELOW ? "upright" : "between";
}

/** What resting in `zone` does. A lean counts only if the phone has been upright since the last one. */
export function restIn(zone: Zone, isArmed: boolean): { isArmed: boolean; lean?: Lean } {
  if (zone === "upright") return { isArmed: true };
  if (zone === "between" || !isArmed) return { isArmed };
  return { isArmed: false, lean: zone };
}
