import { cellName } from "../../board/cells";
import type { Move, View } from "../../generated/checkers";
import { t } from "../../lib/i18n";
import { SIDE } from "./shown";

/** The count towards a draw shows from here down. */
const DRAW_IS_NEAR = 8;

type NameOf = (seat: number | null) => string;

const name = (cell: number) => cellName(cell, SIDE);

function mustTake(moves: Move[]): string | undefined {
  const [first, other = first] = moves;
  if (!first || !other || first.takes === null) return undefined;
  return t("checkers-must-take", {
    count: moves.length,
    from: name(first.from),
    to: name(first.to),
    otherFrom: name(other.from),
    otherTo: name(other.to),
  });
}

/** Why a piece of one's own cannot be picked up. */
export const whyStuck = (cell: number, moves: Move[]) =>
  mustTake(moves) ?? t("checkers-stuck", { cell: name(cell) });

export function hintOf({ you, turn, moves, moves_to_draw }: View): string {
  if (you === turn && mustTake(moves)) return t("checkers-hint-take");
  if (moves_to_draw <= DRAW_IS_NEAR) return t("checkers-draw-in", { count: moves_to_draw });
  return you === turn ? t("checkers-hint-pick") : "";
}

export function newsOf({ last, moves }: View, nameOf: NameOf): string {
  if (!last) return "";
  const move = { name: nameOf(last.seat), from: name(last.from), to: name(last.to) };
  return [
    last.taken
      ? t("checkers-took", { ...move, over: name((last.from + last.to) / 2) })
      : t("checkers-moved", move),
    last.crowned && t("checkers-crowned", { cell: move.to }),
    mustTake(moves),
  ]
    .filter(Boolean)
    .join(" ");
}

/** For the endings that the board does not explain by itself. */
export function headlineOf({ ending, winner }: View, nameOf: NameOf): string | undefined {
  if (ending === "no_progress") return t("checkers-drawn");
  return ending === "blocked" ? t("checkers-won-by-block", { name: nameOf(winner) }) : undefined;
}
