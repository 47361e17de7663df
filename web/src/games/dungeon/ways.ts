import { placeOf } from "../../board/cells";
import type { Direction } from "../../generated/dungeon";

export const SIDE = 5;

/** The cells one step from `cell`. */
export function waysFrom(cell: number): [Direction, number][] {
  const { row, column } = placeOf(cell, SIDE);
  const ways: [Direction, number, boolean][] = [
    ["up", cell - SIDE, row > 0],
    ["down", cell + SIDE, row < SIDE - 1],
    ["left", cell - 1, column > 0],
    ["right", cell + 1, column < SIDE - 1],
  ];
  return ways.filter(([, , exists]) => exists).map(([direction, next]) => [direction, next]);
}
