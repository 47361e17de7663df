import { COLUMNS, ROWS, type Spot, type Waypoint } from "./rules/path";

export const ARROWS: Record<string, Spot | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Moved, and kept on the field. */
export const nudged = ([column, row]: Waypoint, { x, y }: Spot = { x: 0, y: 0 }): Waypoint => [
  Math.max(0, Math.min(column + x, COLUMNS - 1)),
  Math.max(0, Math.min(row + y, ROWS - 1)),
];
