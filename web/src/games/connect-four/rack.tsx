import { useState } from "preact/hooks";
import { placeOf } from "../../board/cells";
import type { View } from "../../generated/connect-four";
import { Disc } from "./disc";

export const COLUMNS = 7;
export const ROWS = 6;

/** Cells are 100 apart, under a lane of the same height where a disc waits. */
function middleOf(cell: number): string {
  const { row, column } = placeOf(cell, COLUMNS);
  return `${62 + 100 * column} ${162 + 100 * row}`;
}

const ring = (cell: number) => `M${middleOf(cell)}m-40 0a40 40 0 1080 0a40 40 0 10-80 0z`;
const HOLES = Array.from({ length: COLUMNS * ROWS }, (_, cell) => ring(cell)).join("");
const PANEL = "M34 102h656q30 0 30 30v606H4V132q0-30 30-30z";

/** Discs fall between the rack's back and its front, and show through the holes. */
export function Rack({ cells, last, lines }: Pick<View, "cells" | "last" | "lines">) {
  const winning = [...new Set(lines.flat())];
  return (
    <svg class="rack" viewBox="0 0 724 760" aria-hidden="true">
      <path class="back" d={PANEL} />
      <path class="depth" d={HOLES} transform="translate(0 7)" />
      {cells.map(
        (seat, cell) =>
          seat !== null && (
            <g
              key={cell}
              class={winning.length && !winning.includes(cell) ? "faded" : ""}
              transform={`translate(${middleOf(cell)})`}
            >
              <Dropped seat={seat} rows={placeOf(cell, COLUMNS).row + 1} isNew={cell === last} />
            </g>
          ),
      )}
      <path class="front" d={PANEL + HOLES} />
      <path class="gleam" d="M14 140q0-28 28-28h40m18 0h12" />
      <rect class="foot" x="4" y="720" width="716" height="36" rx="12" />
      {last !== null && !winning.length && <path key={last} class="latest" d={ring(last)} />}
      {winning.map((cell, order) => (
        <g key={cell} transform={`translate(${middleOf(cell)})`}>
          <g class="winning" style={{ "--order": order }}>
            <circle class="halo" r="53" />
            <Disc seat={cells[cell] ?? null} />
          </g>
        </g>
      ))}
    </svg>
  );
}

function Dropped({ seat, rows, isNew }: { seat: number; rows: number; isNew: boolean }) {
  // A quick reply must not cut the fall short.
  const [falls] = useState(isNew);
  return (
    <g class={falls ? "falling" : ""} style={{ "--height": rows, "--time": `${0.3 + 0.05 * rows}s` }}>
      <Disc seat={seat} />
    </g>
  );
}
