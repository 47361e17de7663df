import "./board.css";
import { useState } from "preact/hooks";
import { type Cell, Cells, cellName, placeOf } from "../../board/cells";
import { BoardFrame } from "../../board/frame";
import { Stat } from "../../board/sides";
import { useTurn } from "../../board/use-turn";
import type { Action, View } from "../../generated/minesweeper";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { useTable } from "../../room/context";
import { Button } from "../../ui/button";
import { FlagShape, SpadeShape } from "./art";
import { Picture, squareOf } from "./square";
import { useFlagging } from "./use-flagging";

export function Board() {
  const { view } = useTable<View>();
  const { side, last, ending } = view;
  const { mayMove, move, pending, status: turnOf } = useTurn<Action>(0);
  const [flagging, setFlagging] = useState(false);
  useChange(JSON.stringify(last), () => play(soundOf(view)));

  const pendingCell = pending && pending.row * side + pending.column;
  const flags = new Set(view.flags);
  if (pendingCell !== undefined && pending?.type === "flag") flags.add(pendingCell);
  if (pendingCell !== undefined && pending?.type === "unflag") flags.delete(pendingCell);

  const isHidden = (cell: number) => view.cells[cell] === null;
  const toggleFlag = (cell: number) => {
    if (isHidden(cell)) move({ type: flags.has(cell) ? "unflag" : "flag", ...placeOf(cell, side) });
  };
  const pick = (cell: number) => {
    if (flagging && isHidden(cell)) toggleFlag(cell);
    else move({ type: "dig", ...placeOf(cell, side) });
  };
  const handlers = useFlagging(toggleFlag, () => setFlagging(!flagging));

  const canDigAround = (cell: number) =>
    neighboursOf(cell, side).some((other) => isHidden(other) && !flags.has(other));
  const cells = view.cells.map((_, cell): Cell => {
    const square = squareOf(view, cell, flags.has(cell));
    return {
      ...square,
      class: `${square.class} ${cell === pendingCell && pending?.type === "dig" ? "pressed" : ""}`,
      enabled: mayMove && (isHidden(cell) || canDigAround(cell)),
    };
  });
  const state = flagging ? "flag" : view.start === null || flags.has(view.start) ? "dig" : "start";
  const stats = (
    <>
      <Stat label={t("minesweeper-bombs-left")}>{ending?.won ? 0 : view.bomb_count - flags.size}</Stat>
      <Stat label={t("minesweeper-safe-left")}>{view.safe_left}</Stat>
    </>
  );
  return (
    <BoardFrame
      name="minesweeper"
      top={stats}
      status={view.your_turn ? t("minesweeper-status", { state }) : turnOf}
      news={newsOf(view)}
      headline={headlineOf(view)}
      controls={view.your_turn && <Tools flagging={flagging} onChange={setFlagging} isDense={side > 5} />}
    >
      <div class={`card meadow ${ending?.exploded != null ? "shaken" : ""}`} {...handlers}>
        <Cells columns={side} cells={cells} final={!flagging} onPick={pick} />
      </div>
    </BoardFrame>
  );
}

interface ToolsProps {
  flagging: boolean;
  onChange(flagging: boolean): void;
  /** On a phone, the squares are so small that a dig takes two taps. */
  isDense: boolean;
}

function Tools({ flagging, onChange, isDense }: ToolsProps) {
  const isPhone = Math.min(innerWidth, innerHeight) < 480;
  const touchTip = isDense && isPhone ? t("minesweeper-tip-small") : t("minesweeper-tip-touch");
  return (
    <>
      <fieldset class="buttons modes" aria-label={t("minesweeper-tool")}>
        <Button pressed={!flagging} onClick={() => onChange(false)}>
          <Picture name="mode">
            <SpadeShape />
          </Picture>
          {t("minesweeper-tool-dig")}
        </Button>
        <Button pressed={flagging} onClick={() => onChange(true)}>
          <Picture name="mode">
            <FlagShape />
          </Picture>
          {t("minesweeper-tool-flag")}
        </Button>
      </fieldset>
      <p class="muted advice">
        {matchMedia("(pointer: coarse)").matches ? touchTip : t("minesweeper-tip-mouse")}
      </p>
    </>
  );
}

function neighboursOf(cell: number, side: number): number[] {
  const { row, column } = placeOf(cell, side);
  const near = (place: number) => [place - 1, place, place + 1].filter((one) => one >= 0 && one < side);
  return near(row).flatMap((r) => near(column).map((c) => r * side + c));
}

function soundOf({ last, ending }: View) {
  if (ending?.exploded != null) return "hit";
  if (last?.type !== "dug") return "tick";
  return last.opened > 1 ? "someoneScored" : "move";
}

function newsOf({ last, side, cells }: View): string {
  if (!last) return "";
  const cell = cellName(last.cell, side);
  if (last.type === "flagged") return t("minesweeper-flagged", { cell });
  if (last.type === "unflagged") return t("minesweeper-unflagged", { cell });
  const number = t("minesweeper-cell-number", { number: cells[last.cell] ?? 0 });
  return `${t("minesweeper-dug", { cell, count: last.opened })} ${cell}: ${number}.`;
}

function headlineOf({ ending }: View): string {
  if (ending?.won) return t("minesweeper-cleared-in", { seconds: ending.seconds });
  return ending?.exploded != null ? t("minesweeper-boom") : t("game-ended");
}
