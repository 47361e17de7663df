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
import { type Mood, Piece } from "./piece";

const SIDE = 3;

export function Board() {
  const { view, nameOf } = useTable<View>();
  const { mayMove, move, pending, status } = useTurn<Action>(view.turn);
  useChange(view.last, () => play("move"));

  const cells = view.cells.map((marked, cell): Cell => {
    const seat = marked ?? (pending && cell === pending.row * SIDE + pending.column ? view.you : null);
    const ghost = mayMove && view.you !== null && <Piece key="ghost" seat={view.you} isGhost />;
    const ending = view.line && (view.line.includes(cell) ? "winning" : "beaten");
    return {
      label: t("tic-tac-toe-cell", { mark: seat ?? -1 }),
      enabled: mayMove && seat === null,
      class: seat === null ? "" : `taken ${ending ?? (cell === view.last ? "last" : "")}`,
      content:
        seat === null ? (
          ghost
        ) : (
          <Piece key="piece" seat={seat} mood={moodOf(view, seat)} gaze={gazeOf(cell, view.last)} />
        ),
    };
  });
  const sides = [0, 1].map((seat) => (
    <Side key={seat} seat={seat} active={view.turn === seat}>
      <Piece seat={seat} mood={moodOf(view, seat)} />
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
        {view.line && <Strike line={view.line} />}
      </Cells>
    </BoardFrame>
  );
}

function moodOf({ line, cells, turn }: View, seat: number): Mood {
  if (line) return line.some((cell) => cells[cell] === seat) ? "glad" : "sad";
  return turn === null ? "asleep" : "calm";
}

/** Every piece looks at the newest. */
function gazeOf(cell: number, last: number | null): [number, number] {
  const [from, to] = [placeOf(cell, SIDE), placeOf(last ?? cell, SIDE)];
  return [Math.sign(to.column - from.column), Math.sign(to.row - from.row)];
}

function Strike({ line: [first = 0, , last = 0] }: { line: number[] }) {
  const middleOf = (cell: number) => {
    const { row, column } = placeOf(cell, SIDE);
    return `${50 + 100 * column} ${50 + 100 * row}`;
  };
  const path = `M${middleOf(first)}L${middleOf(last)}`;
  return (
    <svg class="strike" viewBox="0 0 300 300" aria-hidden="true">
      <path d={path} pathLength="1" />
      <path d={path} pathLength="1" />
    </svg>
  );
}
