import "./sea.css";
import "./motion.css";
import { useState } from "preact/hooks";
import { type Cell, Cells } from "../../board/cells";
import type { Ship, Shot, Waters } from "../../generated/battleships";
import { t } from "../../lib/i18n";
import { Burst, ShipShape, Sight, Splash } from "./art";
import { cellOf, cellsOf, SIDE } from "./berths";
import type { Placing } from "./use-placing";
import { Fog, Radar, Waves } from "./weather";

const LINES = Array.from({ length: SIDE }, (_, index) => index);
const CELLS = Array.from({ length: SIDE * SIDE }, (_, index) => index);

interface SeaProps {
  waters: Waters;
  name: string;
  /** The game's last shot fell here. */
  justHit: boolean;
  /** Its ships are being placed, out of the viewer's sight. */
  isFogged?: boolean;
  /** The next shot will fall here. */
  isHunted?: boolean;
  placing?: Placing;
  /** Given while the viewer may fire here. */
  onFire?(cell: number): void;
  /** The cell of a shot that is still in the air. */
  incoming?: number;
}

/** One fleet's board, as far as the viewer knows it. */
export function Sea({ waters, name, justHit, isFogged, isHunted, placing, onFire, incoming }: SeaProps) {
  const ships = placing?.ships ?? waters.ships;
  const shipAt = new Map(ships.flatMap((ship) => cellsOf(ship.berth).map((cell) => [cell, ship])));
  const shotAt = new Map(waters.shots.map((shot) => [cellOf(shot), shot]));
  const latest = waters.shots.at(-1);
  // An older shot does not land again when the board comes back from a reload or a pass screen.
  const [shotsAtFirst] = useState(waters.shots.length);
  const isFresh = justHit || waters.shots.length !== shotsAtFirst;

  const cells = CELLS.map((cell): Cell => {
    const [ship, shot] = [shipAt.get(cell), shotAt.get(cell)];
    const isTarget = !shot && (onFire !== undefined || cell === incoming);
    const state = stateOf(ship, shot, placing?.selected);
    return {
      label: t("battleships-cell", { state, ship: ship?.ship ?? -1 }),
      enabled: placing !== undefined || (onFire !== undefined && !shot),
      class: `${state} ${shot && shot === latest ? "latest" : ""} ${cell === incoming ? "incoming" : ""}`,
      content: (shot || isTarget) && (
        <svg
          key={shot ? "mark" : "sight"}
          class={shot ? "mark" : "sight"}
          viewBox="0 0 100 100"
          aria-hidden="true"
        >
          {shot ? shot.hit ? <Burst /> : <Splash /> : <Sight />}
        </svg>
      ),
    };
  });
  return (
    <div class="card sea">
      <div class="numbers" aria-hidden="true">
        {LINES.map((column) => (
          <span key={column}>{column + 1}</span>
        ))}
      </div>
      <div class="letters" aria-hidden="true">
        {LINES.map((row) => (
          <span key={row}>{String.fromCharCode(65 + row)}</span>
        ))}
      </div>
      <div class={`surface ${isFresh ? "fresh" : ""}`} {...placing?.dragging}>
        <Waves />
        {isHunted && <Radar />}
        <Cells
          columns={SIDE}
          cells={cells}
          label={name}
          final={!placing}
          onPick={(cell) => (placing?.pick ?? onFire)?.(cell)}
        >
          {ships.map((ship) => (
            <Vessel key={ship.ship} {...ship} selected={ship.ship === placing?.selected} />
          ))}
        </Cells>
        <Fog isLifted={!isFogged} />
        {latest && isFresh && (
          <b
            key={waters.shots.length}
            class={`stamp ${resultOf(latest)} ${latest.row < 5 ? "low" : ""}`}
            aria-hidden="true"
          >
            {t("battleships-stamp", { result: resultOf(latest) })}
          </b>
        )}
      </div>
    </div>
  );
}

export const resultOf = ({ hit, sank }: Shot) => (sank !== null ? "sunk" : hit ? "hit" : "miss");

function stateOf(ship: Ship | undefined, shot: Shot | undefined, selected: number | undefined): string {
  if (ship?.sunk) return "sunk";
  if (shot) return resultOf(shot);
  if (!ship) return "water";
  return ship.ship === selected ? "selected" : "ship";
}

function Vessel({ ship, berth, sunk, selected }: Ship & { selected: boolean }) {
  return (
    <svg
      class={`vessel ${berth.direction} ${sunk ? "wreck" : ""} ${selected ? "chosen" : ""}`}
      style={{ "--row": berth.row, "--column": berth.column, "--length": berth.length }}
      viewBox={`0 0 ${berth.length * 100} 100`}
      aria-hidden="true"
    >
      <ShipShape ship={ship} />
    </svg>
  );
}
