import { expect, test } from "vitest";
import { elevationOf, restIn, type Zone, zoneOf } from "./tilt";

/** A browser's beta and gamma for a screen that faces `elevation` degrees above the horizon. */
const GRIPS: Record<string, (elevation: number) => [number, number]> = {
  portrait: (elevation) => [90 - elevation, 0],
  "upside down": (elevation) => [elevation - 90, 0],
  "on its left side": (elevation) => (elevation >= 0 ? [0, elevation - 90] : [-180, 90 + elevation]),
  "on its right side": (elevation) => (elevation > 0 ? [0, 90 - elevation] : [-180, -90 - elevation]),
};

function leansOf(zones: Zone[]) {
  let isArmed = false;
  return zones.flatMap((zone) => {
    const next = restIn(zone, isArmed);
    isArmed = next.isArmed;
    return next.lean ?? [];
  });
}

test.each(Object.entries(GRIPS))("a phone held %s has the same zones", (_, anglesAt) => {
  for (let elevation = -85; elevation <= 85; elevation += 5)
    expect(elevationOf(...anglesAt(elevation))).toBeCloseTo(elevation);
  const zones = [90, 65, 50, 35, 0, -10, -25, -40, -90].map((elevation) => zoneOf(...anglesAt(elevation)));
  expect(zones.join(" ")).toBe("up up between upright upright upright between down down");
});

test("turning an upright phone like a wheel is no tilt", () => {
  for (let beta = -180; beta < 180; beta += 15) expect(zoneOf(beta, -90)).toBe("upright");
});

test("a phone that starts out flat scores nothing", () => {
  expect(leansOf(["up", "between", "up", "down"])).toEqual([]);
});

test("each lean counts once, however it wobbles, until the phone is upright again", () => {
  expect(leansOf(["upright", "between", "up", "between", "up", "down"])).toEqual(["up"]);
  expect(leansOf(["upright", "up", "upright", "up", "upright", "down"])).toEqual(["up", "up", "down"]);
});
