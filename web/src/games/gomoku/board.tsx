import "./board.css";
import { type Cell, Cells, cellName, placeOf } from "../../board/cells";
import { BoardFrame } from "../../board/frame";
import { Side } from "../../board/sides";
import { useTurn } from "../../board/use-turn";
import type { Action, View } from "../../generated/gomoku";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { useTable } from "../../room/context";
import { Stone } from "./stone";

const SIDE = 9;
const STAR_POINTS = [20, 24, 40, 56, 60];
const RULING = Array.from({ length: SIDE }, (_, line) => `M5 ${5 + 10 * line}h80M${5 + 10 * line} 5v80`).join(
  "",
);

export function Board() {
  const { view, nameOf } = useTable<View>();
  const { mayMove, move, pending, status } = useTurn<Action>(view.turn);
  useChange(view.last, () => play("move"));

  const last = pending ? pending.row * SIDE + pending.column : view.last;
  const cells = view.cells.map((owner, cell): Cell => {
    const seat = owner ?? (cell === last ? view.you : null);
    const ghost = mayMove && view.you !== null && <Stone key="ghost" seat={view.you} ghost />;
    const inPlay = cell === last ? "last" : "";
    const atTheEnd = view.line?.includes(cell) ? "won" : "faded";
    return {
      label: t("gomoku-cell", { stone: seat ?? -1 }),
      enabled: mayMove && seat === null,
      class: view.line ? atTheEnd : inPlay,
      content: seat === null ? ghost : <Stone key="stone" seat={seat} />,
    };
  });
  const sides = [0, 1].map((seat) => (
    <Side key={seat} seat={seat} active={view.turn === seat}>
      <Stone seat={seat} />
    </Side>
  ));
  const played = (cell: number) =>
    t("board-played", { name: nameOf(view.cells[cell] ?? null), place: cellName(cell, SIDE) });
  return (
    <BoardFrame
      name="gomoku"
      top={sides}
      status={status}
      news={view.last === null ? "" : played(view.last)}
      controls={view.you !== null && <p class="hint">{t("gomoku-tap-again")}</p>}
    >
      <Cells
        class="card grid"
        columns={SIDE}
        cells={cells}
        final
        onPick={(cell) => move({ type: "place", ...placeOf(cell, SIDE) })}
      >
        <Lines winning={view.line} />
      </Cells>
    </BoardFrame>
  );
}

function Lines({ winning }: { winning: View["line"] }) {
  const pointOf = (cell: number) => {
    const { row, column } = placeOf(cell, SIDE);
    return `${5 + 10 * column} ${5 + 10 * row}`;
  };
  return (
    <svg class="lines" viewBox="0 0 90 90" aria-hidden="true">
      <path d={RULING} stroke-width="0.4" />
      <path d="M5 5h80v80H5z" stroke-width="0.8" />
      <path d={STAR_POINTS.map((cell) => `M${pointOf(cell)}h0`).join("")} stroke-width="2.2" />
      {winning && (
        <g class="strike">
          <path d={`M${winning.map(pointOf).join("L")}`} pathLength="1" stroke="#2b1b3d" stroke-width="13" />
          <path
            d={`M${winning.map(pointOf).join("L")}`}
            pathLength="1"
            stroke="#ffe45c"
            stroke-width="11.8"
          />
        </g>
      )}
    </svg>
  );
}
