import "./board.css";
import { useRef, useState } from "preact/hooks";
import { type Cell, Cells, cellName, placeOf } from "../../board/cells";
import { BoardFrame } from "../../board/frame";
import { Stat } from "../../board/sides";
import { useKeys } from "../../board/use-keys";
import type { Reason } from "../../generated/protocol";
import type { Action, View } from "../../generated/sudoku";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { useTable } from "../../room/context";
import { Button } from "../../ui/button";
import { Digit } from "./digit";
import { isHint, isInGroup, rowName, SIDE, tell } from "./lesson";

const DIGITS = [1, 2, 3, 4];

/** Sends moves. A refusal stays beside the board until the next move, since it names squares on it. */
function useMoves() {
  const { table, connection } = useTable();
  const [pending, setPending] = useState<Action>();
  const [refusal, setRefusal] = useState<Reason>();
  const move = async (action: Action) => {
    setRefusal(undefined);
    setPending(action);
    const answer = await connection.request({ type: "act", action, table: table.number });
    setPending((latest) => (latest === action ? undefined : latest));
    setRefusal(answer.refusal);
    if (answer.refusal) play("hit");
  };
  return { move, pending, refusal, forgetRefusal: () => setRefusal(undefined) };
}

export function Board() {
  const { view, table, nameOf } = useTable<View>();
  const { move, pending, refusal, forgetRefusal } = useMoves();
  const [selected, setSelected] = useState(view.cells.indexOf(null));
  const grid = useRef<HTMLDivElement>(null);
  const { last } = view;
  const mayMove = view.your_turn && !table.hold;
  const mayChange = mayMove && !view.givens.includes(selected);
  const mayErase = mayChange && view.cells[selected] !== null;

  const buttons = () => [...(grid.current?.querySelectorAll("button") ?? [])];
  const select = (cell: number) => {
    if (cell !== selected) forgetRefusal();
    setSelected(cell);
  };
  const write = (digit: number) =>
    view.cells[selected] !== digit && move({ type: "place", ...placeOf(selected, SIDE), digit });
  const erase = () => mayErase && move({ type: "erase", ...placeOf(selected, SIDE) });
  const hint = () => move({ type: "hint" });

  useChange(JSON.stringify(last), () => {
    play(last?.type === "explained" ? "someoneScored" : last?.type === "placed" ? "move" : "tick");
    if (!last || !isHint(last)) return;
    setSelected(last.cell);
    if (grid.current?.contains(document.activeElement)) buttons()[last.cell]?.focus();
  });
  const hear = (key: string) => {
    if (!mayMove) return false;
    if (DIGITS.includes(Number(key))) write(Number(key));
    else if (["backspace", "delete", "0"].includes(key)) erase();
    else if (key === "h") hint();
    else if (!key.startsWith("arrow")) return false;
    else if (!grid.current?.contains(document.activeElement)) buttons()[selected]?.focus();
    return true;
  };
  useKeys(hear);

  const lesson = !refusal && !view.solution && last?.type === "explained" ? last : undefined;
  const cells = view.cells.map((written, cell): Cell => {
    const isPending = pending?.type === "place" && pending.row * SIDE + pending.column === cell;
    const isGiven = view.givens.includes(cell);
    const digit = view.solution?.[cell] ?? (isPending && !isGiven ? pending.digit : written);
    const state = digit === null ? "blank" : isGiven ? "given" : cell === view.wrong ? "wrong" : "written";
    const marks = {
      selected: view.your_turn && cell === selected,
      clashing: view.your_turn && refusal?.args.cell === cellName(cell, SIDE),
      "in-lesson": lesson && "group" in lesson.reason && isInGroup(cell, lesson.reason.group),
      because: lesson?.because.includes(cell),
      revealed: view.solution && digit !== written,
    };
    const classes = Object.entries(marks).flatMap(([name, holds]) => (holds ? [name] : []));
    const shownState = view.solution && state === "wrong" ? "written" : state;
    return {
      label: t("sudoku-cell", { state: shownState, digit: digit ?? 0 }),
      enabled: mayMove,
      class: [shownState, ...classes].join(" "),
      content: digit !== null && (
        <span key={digit} style={{ "--wave": (cell % SIDE) + Math.floor(cell / SIDE) }}>
          <Digit digit={digit} isGiven={isGiven} />
        </span>
      ),
    };
  });

  const remark = refusal?.message ?? (last && isHint(last) ? tell(last) : undefined);
  const prompt = view.your_turn ? t("sudoku-status") : t("turn-of", { name: nameOf(0) });
  const stats = (
    <>
      <Stat label={t("sudoku-blanks")}>{view.cells.filter((digit) => digit === null).length}</Stat>
      <Stat label={t("sudoku-hints")}>{view.hints}</Stat>
    </>
  );
  const controls = (
    <>
      <div class="keypad">
        {DIGITS.map((digit) => (
          <button key={digit} type="button" aria-label={`${digit}`} onClick={() => write(digit)}>
            <Digit digit={digit} />
          </button>
        ))}
      </div>
      <div class="buttons">
        <Button icon="eraser" disabled={!mayErase} onClick={erase}>
          {t("sudoku-erase")}
        </Button>
        <Button onClick={hint}>
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0113 0c0 4-3.5 5-3.5 8zM10 21.5h4" />
          </svg>
          {t("sudoku-hint")}
        </Button>
      </div>
    </>
  );
  return (
    <BoardFrame
      name={`sudoku ${refusal ? "refused" : remark ? "teaching" : ""}`}
      top={stats}
      status={remark ?? prompt}
      news={last && !remark ? tell(last) : ""}
      headline={view.solved ? t("sudoku-solved", { hints: view.hints }) : t("game-ended")}
      controls={view.your_turn && controls}
    >
      <div
        ref={grid}
        class={`card puzzle ${view.solved ? "solved" : ""}`}
        onFocusIn={({ target }) => select(buttons().indexOf(target as HTMLButtonElement))}
      >
        <Names class="columns" names={DIGITS.map(String)} />
        <Names class="rows" names={DIGITS.map((_, row) => rowName(row))} />
        <Cells columns={SIDE} cells={cells} onPick={select} />
      </div>
    </BoardFrame>
  );
}

/** Hints and refusals name squares, so the board names its rows and columns. */
function Names(props: { class: string; names: string[] }) {
  return (
    <div class={`names ${props.class}`} aria-hidden="true">
      {props.names.map((name) => (
        <span key={name}>{name}</span>
      ))}
    </div>
  );
}
