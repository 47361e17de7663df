import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../lib/i18n";

/** Under this many pixels a finger may hit the neighbour. */
const SAFE_TARGET = 47.5;

export interface Cell {
  /** What a screen reader hears after the cell's name: "empty", "red disc". */
  label: string;
  enabled: boolean;
  class?: string;
  content?: ComponentChildren;
}

interface CellsProps {
  columns: number;
  /** Row by row. */
  cells: Cell[];
  label?: string;
  class?: string;
  /** A pick cannot be taken back: on small cells, a first tap gives the class `aimed` and a second picks. */
  final?: boolean;
  onPick(cell: number): void;
  /** A right click, or a long press where the browser treats that as one. */
  onOtherPick?(cell: number): void;
  /** Drawn behind the cells; give it `position: absolute`. */
  children?: ComponentChildren;
}

export const placeOf = (cell: number, columns: number) => ({
  row: Math.floor(cell / columns),
  column: cell % columns,
});

/** As typed in the text face: `B7`. */
export function cellName(cell: number, columns: number): string {
  const { row, column } = placeOf(cell, columns);
  return `${String.fromCharCode(65 + row)}${column + 1}`;
}

/** A grid of buttons that is one tab stop, with the arrow keys inside it. */
export function Cells({ columns, cells, final, onPick, onOtherPick, children, ...props }: CellsProps) {
  const [focused, setFocused] = useState(0);
  const [aimed, setAimed] = useState<number>();
  const [byFinger, setByFinger] = useState(false);

  const pick = (event: MouseEvent, cell: number) => {
    const isSmall = (event.currentTarget as HTMLElement).offsetWidth < SAFE_TARGET;
    const needsSecondTap = final && byFinger && isSmall && aimed !== cell;
    setAimed(needsSecondTap ? cell : undefined);
    if (cells[cell]?.enabled && !needsSecondTap) onPick(cell);
  };
  const pickOtherwise = (event: MouseEvent, cell: number) => {
    event.preventDefault();
    onOtherPick?.(cell);
  };
  const moveFocus = (event: KeyboardEvent, cell: number) => {
    setByFinger(false);
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key] ?? 0;
    const leavesRow =
      Math.abs(step) === 1 && placeOf(cell + step, columns).row !== placeOf(cell, columns).row;
    const grid = (event.currentTarget as HTMLElement).parentElement;
    if (step && !leavesRow) grid?.querySelectorAll<HTMLElement>(":scope > button")[cell + step]?.focus();
  };

  return (
    <fieldset
      class={`cells ${props.class ?? ""}`}
      style={{ "--columns": columns, "--rows": cells.length / columns }}
      aria-label={props.label ?? t("board")}
      onPointerDown={(event) => setByFinger(event.pointerType === "touch")}
    >
      {children}
      {cells.map(({ label, enabled, content, class: className = "" }, cell) => (
        <button
          key={cell}
          type="button"
          class={`${className} ${enabled && cell === aimed ? "aimed" : ""}`}
          tabIndex={cell === focused ? 0 : -1}
          aria-label={`${cellName(cell, columns)}: ${label}`}
          aria-disabled={!enabled}
          onFocus={() => setFocused(cell)}
          onClick={(event) => pick(event, cell)}
          onContextMenu={(event) => pickOtherwise(event, cell)}
          onKeyDown={(event) => moveFocus(event, cell)}
        >
          {content}
        </button>
      ))}
    </fieldset>
  );
}
