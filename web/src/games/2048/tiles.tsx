import { placeOf } from "../../board/cells";
import type { View } from "../../generated/2048";
import { t } from "../../lib/i18n";
import { Fruit } from "./fruit";

const SIDE = 4;
const PLACES = [0, 1, 2, 3];

interface TileProps {
  value: number;
  to: number;
  from?: number;
  /** `spent` tiles slide under the one that they merge into, and vanish. */
  fate: "kept" | "spent" | "merged" | "added";
}

function Tile({ value, to, from = to, fate, isSad }: TileProps & { isSad: boolean }) {
  const [start, end] = [placeOf(from, SIDE), placeOf(to, SIDE)];
  const style = {
    gridArea: `${end.row + 1} / ${end.column + 1}`,
    "--across": start.column - end.column,
    "--down": start.row - end.row,
    "--digits": `${value}`.length,
  };
  return (
    <b class={`number ${fate} of-${Math.min(value, 4096)}`} style={style}>
      <Fruit value={value} isSad={isSad} />
      {value}
    </b>
  );
}

function tilesOf({ cells, last }: View): TileProps[] {
  return cells.flatMap((value, to): TileProps[] => {
    const arrivals = last?.travels.filter((travel) => travel.to === to) ?? [];
    if (arrivals.length === 1) return [{ value, to, from: arrivals[0]?.from, fate: "kept" }];
    if (arrivals.length === 0) return value ? [{ value, to, fate: "added" }] : [];
    const halves = arrivals.map(({ from }): TileProps => ({ value: value / 2, to, from, fate: "spent" }));
    return [...halves, { value, to, fate: "merged" }];
  });
}

/** Each move makes its tiles anew, which starts their animations. */
export function Tiles({ view }: { view: View }) {
  return (
    <>
      <div class="layer" aria-hidden="true">
        {view.cells.map((_, cell) => (
          <i key={cell} />
        ))}
      </div>
      <div key={view.moves} class="layer" aria-hidden="true">
        {tilesOf(view).map((tile, index) => (
          <Tile key={index} {...tile} isSad={view.stuck && !view.won} />
        ))}
      </div>
      <div class="unseen">
        <table aria-label={t("board")}>
          <tbody>
            {PLACES.map((row) => (
              <tr key={row}>
                {PLACES.map((column) => (
                  <td key={column}>{`${view.cells[row * SIDE + column] || t("game-2048-empty")}`}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
