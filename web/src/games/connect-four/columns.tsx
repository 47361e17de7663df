import { useRef, useState } from "preact/hooks";
import { useKeys } from "../../board/use-keys";
import type { View } from "../../generated/connect-four";
import { t } from "../../lib/i18n";
import { Disc } from "./disc";
import { COLUMNS } from "./rack";

/** Under this many pixels a finger may hit the neighbour, so a first tap only aims. */
const SAFE_TARGET = 47.5;

interface ColumnsProps extends Pick<View, "cells" | "you"> {
  mayMove: boolean;
  onDrop(column: number): void;
}

/** A button over each whole column. They are one tab stop; arrows move along them and digits drop. */
export function Columns({ cells, you, mayMove, onDrop }: ColumnsProps) {
  const group = useRef<HTMLFieldSetElement>(null);
  const byFinger = useRef(false);
  const [focused, setFocused] = useState(3);
  const [aimed, setAimed] = useState<number>();

  useKeys((key) => {
    byFinger.current = false;
    const step = { arrowleft: -1, arrowright: 1 }[key];
    const isColumn = /^[1-7]$/.test(key);
    if (step) group.current?.querySelectorAll("button")[focused + step]?.focus();
    if (isColumn) onDrop(Number(key) - 1);
    return isColumn || step !== undefined;
  });
  const pick = (button: HTMLElement, column: number) => {
    const onlyAims = byFinger.current && button.offsetWidth < SAFE_TARGET && aimed !== column;
    setAimed(onlyAims ? column : undefined);
    if (!onlyAims) onDrop(column);
  };

  return (
    <fieldset
      ref={group}
      class="cells columns"
      aria-label={t("board")}
      onPointerDown={(event) => {
        byFinger.current = event.pointerType === "touch";
      }}
    >
      {cells.slice(0, COLUMNS).map((top, column) => (
        <button
          key={column}
          type="button"
          class={column === aimed ? "aimed" : ""}
          tabIndex={column === focused ? 0 : -1}
          aria-label={describe(cells, column)}
          aria-disabled={!mayMove || top !== null}
          onFocus={() => setFocused(column)}
          onClick={(event) => pick(event.currentTarget, column)}
        >
          <svg viewBox="-50 -50 100 100" aria-hidden="true">
            <path class="arrow" d="M-17 6h34L0 28z" />
            <g class="ready">
              <Disc seat={you} />
            </g>
          </svg>
        </button>
      ))}
    </fieldset>
  );
}

function describe(cells: View["cells"], column: number): string {
  const discs = cells
    .flatMap((seat, cell) =>
      seat !== null && cell % COLUMNS === column ? [t("connect-four-disc", { seat })] : [],
    )
    .reverse();
  return discs.length
    ? t("connect-four-column", { column: column + 1, discs: discs.join(", ") })
    : t("connect-four-column-empty", { column: column + 1 });
}
