import { cellName, placeOf } from "../../board/cells";
import type { Group, Last } from "../../generated/sudoku";
import { t } from "../../lib/i18n";

export const SIDE = 4;

export const rowName = (row: number) => cellName(row * SIDE, SIDE).charAt(0);

export function isInGroup(cell: number, { kind, index }: Group): boolean {
  const { row, column } = placeOf(cell, SIDE);
  return { row, column, box: 2 * Math.floor(row / 2) + Math.floor(column / 2) }[kind] === index;
}

export const isHint = (last: Last | null) =>
  last !== null && last.type !== "placed" && last.type !== "erased";

/** The latest move in words, which for a hint is its lesson. */
export function tell(last: Last): string {
  const cell = cellName(last.cell, SIDE);
  if (last.type === "erased") return t("sudoku-erased", { cell });
  const facts = { cell, digit: last.digit };
  if (last.type === "placed") return t("sudoku-placed", facts);
  if (last.type === "found_wrong") return t("sudoku-hint-wrong", facts);
  if (last.type === "erased_wrong") return t("sudoku-hint-erased", facts);
  if (last.reason.type === "only_digit") return t("sudoku-hint-only-digit", facts);
  const { kind, index } = last.reason.group;
  const where = t("sudoku-where", { kind, name: kind === "row" ? rowName(index) : index + 1 });
  return last.reason.type === "last_blank"
    ? t("sudoku-hint-last-blank", { ...facts, where })
    : t("sudoku-hint-only-place", { ...facts, where });
}
