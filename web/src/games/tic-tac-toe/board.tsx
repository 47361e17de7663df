import "./board.css";
import { type Cell, Cells, cellName, placeOf } from "../../board/cells";
import { BoardFrame } from "../../board/frame";
import { Side } from "../../board/sides";
import { useTurn } from "../../board/use-turn";
import type { Action, View } from "../../generated/tic-tac-toe";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { useTable } from "../../room/context";

const SIDE = 3;

export function Board() {
  const { view, nameOf } = useTable<View>();
  const { mayMove, move, pending, status } = useTurn<Action>(view.turn);
  useChange(view.last, () => play("move"));

  const cells = view.cells.map((marked, cell): Cell => {
    const seat = marked ?? (pending && cell === pending.row * SIDE + pending.column ? view.you : null);
    const ghost = mayMove && <Mark key="ghost" seat={view.you} ghost />;
    return {
      label: t("tic-tac-toe-cell", { mark: seat ?? -1 }),
      enabled: mayMove && seat === null,
      class: view.line && !view.line.includes(cell) ? "faded" : "",
      content: seat === null ? ghost : <Mark key="mark" seat={seat} />,
    };
  });
  const sides = [0, 1].map((seat) => (
    <Side key={seat} seat={seat} active={view.turn === seat}>
      <Mark seat={seat} />
    </Side>
  ));
  const played = (cell: number) =>
    t("board-played", { name: nameOf(view.cells[cell] ?? null), place: cellName(cell, SIDE) });
  return (
    <BoardFrame
      name="tic-tac-toe"
      top={sides}
      status={status}
      news={view.last === null ? "" : played(view.last)}
    >
      <Cells
        class="card grid"
        columns={SIDE}
        cells={cells}
        onPick={(cell) => move({ type: "place", ...placeOf(cell, SIDE) })}
      >
        <Lines winning={view.line} />
      </Cells>
    </BoardFrame>
  );
}

function Mark({ seat, ghost }: { seat: number | null; ghost?: boolean }) {
  const paths = seat === 0 ? ["M26 26L74 74", "M74 26L26 74"] : ["M50 23a27 27 0 10.1 0"];
  return (
    <svg class={`mark seat-${seat} ${ghost ? "ghost" : ""}`} viewBox="0 0 100 100" aria-hidden="true">
      {paths.map((path) => (
        <path key={path} d={path} pathLength="1" />
      ))}
    </svg>
  );
}

function Lines({ winning }: { winning: View["line"] }) {
  const middleOf = (cell: number) => {
    const { row, column } = placeOf(cell, SIDE);
    return `${50 + 100 * column} ${50 + 100 * row}`;
  };
  return (
    <svg class="lines" viewBox="0 0 300 300" aria-hidden="true">
      {winning && (
        <path class="strike" d={`M${middleOf(winning[0])}L${middleOf(winning[2])}`} pathLength="1" />
      )}
      <path d="M100 12q3 138-1 276M200 12q-3 138 1 276M12 100q138-3 276 1M12 200q138 3 276-1" />
    </svg>
  );
}
