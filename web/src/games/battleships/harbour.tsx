import "./harbour.css";
import type { Waters } from "../../generated/battleships";
import { Burst, ShipShape } from "./art";
import { LENGTHS } from "./berths";

/** Where each ship is moored, in hundredths of a square. */
const MOORINGS = [
  [120, 20],
  [580, 20],
  [70, 140],
  [430, 140],
  [700, 140],
];

/** A whole fleet at its quay, under its sea: what is left to find. `Tally` says the same to a screen reader. */
export function Harbour({ waters }: { waters: Waters }) {
  return (
    <svg class="harbour" viewBox="0 0 1000 260" aria-hidden="true">
      {LENGTHS.map((length, ship) => {
        const isSunk = waters.ships.some((one) => one.ship === ship && one.sunk);
        return (
          <g key={ship} transform={`translate(${MOORINGS[ship]})`}>
            <g class={isSunk ? "lost" : "afloat"}>
              <ShipShape ship={ship} />
            </g>
            {isSunk && (
              <g transform={`translate(${length * 50 - 50})`}>
                <Burst />
              </g>
            )}
          </g>
        );
      })}
    </svg>
  );
}
