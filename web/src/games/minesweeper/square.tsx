import type { ComponentChildren } from "preact";
import { type Cell, placeOf } from "../../board/cells";
import type { View } from "../../generated/minesweeper";
import { t } from "../../lib/i18n";
import { BlastShape, BombShape, CrossShape, FlagShape, StarShape } from "./art";

type State = "open" | "hidden" | "start" | "flag" | "wrong" | "bomb" | "exploded" | "missed";

export const Picture = ({ name, children }: { name: string; children: ComponentChildren }) => (
  <svg class={`picture ${name}`} viewBox="0 0 100 100" aria-hidden="true">
    {children}
  </svg>
);

function stateOf({ cells, start, ending }: View, cell: number, hasFlag: boolean): State {
  if (cells[cell] !== null) return "open";
  if (!ending) return hasFlag ? "flag" : cell === start ? "start" : "hidden";
  if (ending.won) return "flag";
  if (ending.board[cell] !== null) return hasFlag ? "wrong" : "missed";
  return cell === ending.exploded ? "exploded" : "bomb";
}

/** How many squares `cell` lies from the latest move, where the ripple starts. */
function distanceOf({ side, last, ending }: View, cell: number): number {
  const from = placeOf(ending?.exploded ?? last?.cell ?? cell, side);
  const to = placeOf(cell, side);
  return Math.hypot(to.row - from.row, to.column - from.column);
}

export function squareOf(view: View, cell: number, hasFlag: boolean): Omit<Cell, "enabled"> {
  const state = stateOf(view, cell, hasFlag);
  const number = view.cells[cell] ?? view.ending?.board[cell] ?? 0;
  const { row, column } = placeOf(cell, view.side);
  const showsNumber = state === "open" || state === "missed";
  const isCovered = state === "hidden" || state === "start" || state === "flag";
  return {
    label: showsNumber ? t("minesweeper-cell-number", { number }) : t("minesweeper-cell", { state }),
    class: `${state} ${isCovered ? "covered" : ""} ${(row + column) % 2 ? "odd" : ""}`,
    content: (
      <span class="plot" style={{ "--distance": distanceOf(view, cell).toFixed(1) }}>
        {showsNumber && number > 0 && <b class={`count-${number}`}>{number}</b>}
        {state === "exploded" && (
          <Picture name="blast">
            <BlastShape />
          </Picture>
        )}
        {(state === "bomb" || state === "exploded") && (
          <Picture name="mine">
            <BombShape />
          </Picture>
        )}
        <span class="turf" />
        {(state === "flag" || hasFlag) && (
          <Picture name="pennant">
            <FlagShape />
            {state === "wrong" && <CrossShape />}
          </Picture>
        )}
        {state === "start" && (
          <Picture name="star">
            <StarShape />
          </Picture>
        )}
      </span>
    ),
  };
}
