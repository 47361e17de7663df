/** The field's tiles, and the path across them. Lengths are in the field's own pixels. */

export const COLUMNS = 14;
export const ROWS = 8;
export const TILE = 60;
export const TILES = Array.from({ length: COLUMNS * ROWS }, (_, tile) => tile);
export const PATH_WIDTH = 44;
const TOWER_WIDTH = 52;
/** Reaches a tile that touches the path only by its corner. */
const BESIDE = 1.6 * TILE;

export type Waypoint = [column: number, row: number];
export type Ground = "path" | "plot" | "wild";

export interface Spot {
  x: number;
  y: number;
}

interface Leg extends Spot {
  /** Its direction, of length 1. */
  dx: number;
  dy: number;
  /** How far along the path it starts and ends. */
  from: number;
  to: number;
}

export interface Path {
  legs: Leg[];
  length: number;
}

export const tileAt = ([column, row]: Waypoint) => row * COLUMNS + column;
export const waypointOf = (tile: number): Waypoint => [tile % COLUMNS, Math.floor(tile / COLUMNS)];
export const middleOf = ([column, row]: Waypoint): Spot => ({
  x: (column + 0.5) * TILE,
  y: (row + 0.5) * TILE,
});

export const isNear = (one: Spot, other: Spot, reach: number) => gapSquared(one, other) <= reach * reach;

export function gapSquared(one: Spot, other: Spot): number {
  const dx = one.x - other.x;
  const dy = one.y - other.y;
  return dx * dx + dy * dy;
}

export function pathThrough(waypoints: Waypoint[]): Path {
  const path: Path = { legs: [], length: 0 };
  let start: Spot | undefined;
  for (const end of waypoints.map(middleOf)) {
    const length = start ? Math.sqrt(gapSquared(start, end)) : 0;
    if (start && length) {
      const [dx, dy] = [(end.x - start.x) / length, (end.y - start.y) / length];
      path.legs.push({ x: start.x, y: start.y, dx, dy, from: path.length, to: path.length + length });
      path.length += length;
    }
    start = end;
  }
  return path;
}

/** Moves `spot` to `distance` along the path. Whatever is placed this way cannot cut a corner. */
export function place(spot: Spot, { legs, length }: Path, distance: number): Spot {
  const along = Math.max(0, Math.min(distance, length));
  for (let index = 0; index < legs.length; index++) {
    const leg = legs[index] as Leg;
    if (along > leg.to) continue;
    spot.x = leg.x + leg.dx * (along - leg.from);
    spot.y = leg.y + leg.dy * (along - leg.from);
    break;
  }
  return spot;
}

export const spotAlong = (path: Path, distance: number) => place({ x: 0, y: 0 }, path, distance);

export function distanceTo(legs: Leg[], spot: Spot): number {
  const gaps = legs.map(({ x, y, dx, dy, from, to }) => {
    const along = Math.max(0, Math.min((spot.x - x) * dx + (spot.y - y) * dy, to - from));
    return gapSquared(spot, { x: x + dx * along, y: y + dy * along });
  });
  return Math.sqrt(Math.min(...gaps));
}

/** For each tile. A tower that would overlap the path at all counts as on it. */
export function groundBeside({ legs }: Path): Ground[] {
  return TILES.map((tile) => {
    const distance = distanceTo(legs, middleOf(waypointOf(tile)));
    if (distance < (PATH_WIDTH + TOWER_WIDTH) / 2) return "path";
    return distance <= BESIDE ? "plot" : "wild";
  });
}
