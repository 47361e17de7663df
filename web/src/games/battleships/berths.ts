import type { Berth } from "../../generated/battleships";

export const SIDE = 10;
/** By ship. */
export const LENGTHS = [4, 3, 3, 2, 2];

export const cellOf = ({ row, column }: { row: number; column: number }) => row * SIDE + column;

export function cellsOf(berth: Berth): number[] {
  const step = berth.direction === "across" ? 1 : SIDE;
  return Array.from({ length: berth.length }, (_, index) => cellOf(berth) + index * step);
}

/** The free berth that is closest to `wish`, so that no move of a ship is ever refused. */
export function nearestBerth(wish: Berth, others: Berth[]): Berth {
  const taken = new Set(others.flatMap(cellsOf));
  const distance = ({ row, column }: Berth) => Math.hypot(row - wish.row, column - wish.column);
  const fits = (berth: Berth) =>
    (berth.direction === "across" ? berth.column : berth.row) + berth.length <= SIDE &&
    cellsOf(berth).every((cell) => !taken.has(cell));
  return Array.from({ length: SIDE * SIDE }, (_, cell) => cell)
    .map((cell) => ({ ...wish, row: Math.floor(cell / SIDE), column: cell % SIDE }))
    .filter(fits)
    .reduce((best, berth) => (distance(berth) < distance(best) ? berth : best));
}

/** A quarter turn around the ship's square number `pivot`. */
export function turned(berth: Berth, pivot: number): Berth {
  return berth.direction === "across"
    ? { ...berth, direction: "down", row: berth.row - pivot, column: berth.column + pivot }
    : { ...berth, direction: "across", row: berth.row + pivot, column: berth.column - pivot };
}
