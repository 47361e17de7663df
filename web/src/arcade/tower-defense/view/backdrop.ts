import { between, random } from "../../kit/chance";
import { INK } from "../../kit/effects";
import type { Surface } from "../../kit/surface";
import { BURROW, PALETTES, sceneryOf } from "../art/land";
import type { Drawing } from "../art/shapes";
import type { State } from "../rules/game";
import { COLUMNS, middleOf, PATH_WIDTH, ROWS, type Spot, spotAlong, TILE, tileAt } from "../rules/path";
import { type Pen, paint } from "./sprites";

/** From the field to the screen, where a tall one has the path run from top to bottom. */
export type Turn = (spot: Spot) => Spot;

const DUSK = "#1e143340";

/** Paints all that never moves, out to the canvas's edges. */
export function paintBackdrop(
  pen: Pen,
  state: State,
  bounds: Surface["bounds"],
  turn: Turn,
  isDark: boolean,
) {
  const { settings, path } = state;
  const palette = PALETTES[settings.palette];
  const put = (drawing: Drawing, { x, y }: Spot, size = 1) => paint(pen, drawing, x, y, size);
  pen.fillStyle = palette.wild;
  pen.fillRect(bounds.x, bounds.y, bounds.width, bounds.height);

  const scenery = sceneryOf(settings.theme, palette);
  const margin = turn({ x: Math.ceil(-bounds.x / TILE), y: Math.ceil(-bounds.y / TILE) });
  for (let row = -margin.y; row < ROWS + margin.y; row++)
    for (let column = -margin.x; column < COLUMNS + margin.x; column++) {
      const isInside = column >= 0 && column < COLUMNS && row >= 0 && row < ROWS;
      const ground = isInside ? state.ground[tileAt([column, row])] : "wild";
      const { x, y } = turn(middleOf([column, row]));
      const chance = { seed: 1000 * (row + 100) + column };
      if (ground === "plot") {
        pen.fillStyle = palette.plot;
        pen.beginPath();
        pen.roundRect(x - 26, y - 26, 52, 52, 11);
        pen.fill();
      } else if (ground === "wild" && random(chance) < 0.62) {
        const drawing = scenery[Math.floor(random(chance) * scenery.length)] ?? [];
        put(
          drawing,
          { x: x + between(chance, -7, 7), y: y + between(chance, -5, 5) },
          between(chance, 0.75, 1.05),
        );
      }
    }

  const line = new Path2D();
  for (const { x, y } of settings.waypoints.map(middleOf).map(turn)) line.lineTo(x, y);
  pen.lineCap = pen.lineJoin = "round";
  for (const [strokeStyle, lineWidth] of [
    [INK, PATH_WIDTH + 7],
    [palette.path, PATH_WIDTH],
  ] as const)
    Object.assign(pen, { strokeStyle, lineWidth }).stroke(line);
  // Arrows show the way, which a crossing would leave in doubt.
  Object.assign(pen, { strokeStyle: palette.pebble, lineWidth: 5 });
  for (const leg of path.legs)
    for (let along = leg.from + TILE / 2; along < leg.to - TILE / 3; along += TILE) {
      const [{ x, y }, way] = [turn(spotAlong(path, along)), turn({ x: 7 * leg.dx, y: 7 * leg.dy })];
      pen.beginPath();
      pen.moveTo(x - way.x / 2 - way.y, y - way.y / 2 + way.x);
      pen.lineTo(x + way.x / 2, y + way.y / 2);
      pen.lineTo(x - way.x / 2 + way.y, y - way.y / 2 - way.x);
      pen.stroke();
    }
  put(BURROW, turn(spotAlong(path, 0)));
  if (!isDark) return;
  pen.fillStyle = DUSK;
  pen.fillRect(bounds.x, bounds.y, bounds.width, bounds.height);
}
