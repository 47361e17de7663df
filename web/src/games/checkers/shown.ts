import type { Action, Square, View } from "../../generated/checkers";

export const SIDE = 4;

const cellOf = ({ row, column }: Square) => row * SIDE + column;

/** The board with a legal move on it that the server has yet to confirm, so that it slides at once. */
export function shownWith(view: View, pending?: Action): Pick<View, "cells" | "last" | "moves"> {
  const move =
    pending && view.moves.find(({ from, to }) => from === cellOf(pending.from) && to === cellOf(pending.to));
  const piece = move && view.cells[move.from];
  if (!move || !piece) return view;
  const { from, to, takes } = move;
  const cells = view.cells.map((there, cell) => (cell === from || cell === takes ? null : there));
  cells[to] = piece;
  const taken = view.cells[takes ?? -1] ?? null;
  return { cells, last: { seat: piece.seat, from, to, taken, crowned: false }, moves: [] };
}
