import type { Waters } from "../../generated/battleships";
import { t } from "../../lib/i18n";
import { LENGTHS } from "./berths";

const SQUARE = 12;
/** By ship. */
const CORNERS = [
  [2, 2],
  [2, 17],
  [2, 32],
  [43, 17],
  [43, 32],
];

/** A fleet in miniature, with its sunk ships struck out. */
export function Tally({ waters }: { waters: Waters }) {
  const sunk = waters.ships.filter((ship) => ship.sunk).map(({ ship }) => ship);
  const label = t("battleships-afloat", { count: LENGTHS.length - sunk.length });
  return (
    <svg class="tally" viewBox="0 0 69 45" role="img" aria-label={label}>
      {LENGTHS.map((length, ship) => (
        <g key={ship} class={sunk.includes(ship) ? "lost" : ""} transform={`translate(${CORNERS[ship]})`}>
          <path d={`M2 0H${length * SQUARE - 9}q6 0 9 5.5q-3 5.5-9 5.5H2q-3-5.5 0-11z`} />
          {sunk.includes(ship) && <path class="cross" d={`M${length * 6 - 5} 1.5l8 8m0-8l-8 8`} />}
        </g>
      ))}
    </svg>
  );
}
