import "./board.css";
import { useRef } from "preact/hooks";
import { BoardFrame } from "../../board/frame";
import { Side } from "../../board/sides";
import { useTurn } from "../../board/use-turn";
import type { Action, View } from "../../generated/connect-four";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { useTable } from "../../room/context";
import { Columns } from "./columns";
import { Disc } from "./disc";
import { COLUMNS, Rack, ROWS } from "./rack";

export function Board() {
  const { view, you, nameOf } = useTable<View>();
  const { mayMove, move, pending, status } = useTurn<Action>(view.turn);
  const landing = useRef(-1);

  // A disc falls at once, before the server has answered.
  const early = pending && view.cells[landing.current] === null ? landing.current : null;
  const cells = view.cells.map((seat, cell) => (cell === early ? view.you : seat));
  const last = early ?? view.last;
  useChange(last, () => play("move"));

  const drop = (column: number) => {
    if (!mayMove) return;
    const fromBottom = Array.from({ length: ROWS }, (_, height) => (ROWS - 1 - height) * COLUMNS + column);
    landing.current = fromBottom.find((cell) => view.cells[cell] === null) ?? -1;
    void move({ type: "drop", column });
  };
  const sides = [0, 1].map((seat) => (
    <Side key={seat} seat={seat} active={view.turn === seat}>
      <svg viewBox="-50 -50 100 100" role="img" aria-label={t("connect-four-disc", { seat })}>
        <Disc seat={seat} />
      </svg>
    </Side>
  ));
  const dropped = (cell: number) =>
    t("connect-four-dropped", { name: nameOf(view.cells[cell] ?? null), column: (cell % COLUMNS) + 1 });
  return (
    <BoardFrame
      name="connect-four"
      top={sides}
      status={status}
      news={view.last === null ? "" : dropped(view.last)}
    >
      <div class="stand">
        <Rack cells={cells} last={last} lines={view.lines} />
        {you.seat !== null && <Columns cells={cells} you={you.seat} mayMove={mayMove} onDrop={drop} />}
      </div>
    </BoardFrame>
  );
}
