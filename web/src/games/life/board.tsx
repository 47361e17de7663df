import "./board.css";
import { useRef, useState } from "preact/hooks";
import { type Cell, Cells, placeOf } from "../../board/cells";
import { BoardFrame } from "../../board/frame";
import { Stat } from "../../board/sides";
import type { Action, Fate, View } from "../../generated/life";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { useTable } from "../../room/context";
import { Button } from "../../ui/button";
import { Patterns } from "./patterns";
import { usePainting } from "./use-painting";
import { useRunning } from "./use-running";

export function Board() {
  const { view, table, act, nameOf } = useTable<View, Action>();
  const { generation, alive, longest, fate } = view;
  const side = view.rows.length;
  const marks = view.rows.join("");
  const mayMove = view.your_turn && !table.hold;
  const canStep = mayMove && alive > 0 && fate?.type !== "settled";

  const set = (cells: number[], alive: boolean) =>
    act({ type: "set", cells: cells.map((cell) => placeOf(cell, side)), alive });
  const step = () => act({ type: "step", count: 1 });
  const painting = usePainting(
    [...marks].map((mark) => mark === "#"),
    mayMove ? set : undefined,
  );
  const [isChoosing, setChoosing] = useState(false);
  const [isRunning, setRunning] = useRunning({ step, canStep, isHeld: painting.isPainting || isChoosing });
  const before = useBoardBefore(marks, generation);

  useChange(marks, () => isRunning || play(generation ? "tick" : "move"));
  useChange(fate?.type, () => fate && play(fate.type === "died" ? "turnOver" : "youScored"));

  const cells = painting.cells.map(
    (isAlive, cell): Cell => ({
      label: t("life-cell", { state: isAlive ? "alive" : "dead" }),
      enabled: mayMove,
      class: `${isAlive ? "alive" : ""} ${before && before[cell] !== marks[cell] ? "changed" : ""}`,
    }),
  );
  const state = alive === 0 ? "empty" : isRunning ? "running" : "ready";
  const prompt = view.your_turn ? t("life-status", { state }) : t("turn-of", { name: nameOf(0) });
  const stats = (
    <>
      <Stat label={t("life-generation")}>{generation}</Stat>
      <Stat label={t("life-alive")}>{alive}</Stat>
      <Stat label={t("life-longest")}>{longest}</Stat>
    </>
  );
  const controls = (
    <>
      <div class="buttons">
        <Button
          look="primary"
          icon={isRunning ? "stop" : "play"}
          disabled={!canStep}
          onClick={() => setRunning(!isRunning)}
        >
          {isRunning ? t("life-stop") : t("life-run")}
        </Button>
        <Button icon="skip" disabled={!canStep || isRunning} onClick={step}>
          {t("life-step")}
        </Button>
      </div>
      <div class="buttons">
        <Button onClick={() => setChoosing(true)}>{t("life-patterns")}</Button>
        <Button onClick={() => act({ type: "random" })}>{t("life-random")}</Button>
        <Button disabled={alive === 0} onClick={() => act({ type: "clear" })}>
          {t("life-clear")}
        </Button>
      </div>
      {isChoosing && (
        <Patterns
          shapes={view.patterns}
          onPick={(name) => {
            setChoosing(false);
            act({ type: "pattern", name });
          }}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
  return (
    <BoardFrame
      name="life"
      endless
      top={stats}
      status={fate ? tell(fate) : prompt}
      news={isRunning ? "" : t("life-counts", { generation, alive, longest })}
      headline={t("life-finished", { longest })}
      controls={view.your_turn && controls}
    >
      <div class={`card dish side-${side} ${view.wrap ? "wraps" : ""}`}>
        <div {...painting.handlers}>
          <Cells columns={side} cells={cells} onPick={(cell) => set([cell], !painting.cells[cell])} />
        </div>
      </div>
    </BoardFrame>
  );
}

/** The generation before this one, if this page saw it: it tells the newborn and the newly dead. */
function useBoardBefore(marks: string, generation: number): string | undefined {
  const seen = useRef<{ marks: string; generation: number; before?: string }>({ marks, generation });
  const last = seen.current;
  if (last.marks !== marks || last.generation !== generation)
    seen.current = { marks, generation, before: generation === last.generation + 1 ? last.marks : undefined };
  return seen.current.before;
}

function tell(fate: Fate): string {
  if (fate.type === "died") return t("life-died", { generation: fate.generation });
  if (fate.type === "settled") return t("life-settled", { since: fate.since });
  return t("life-repeats", { period: fate.period });
}
