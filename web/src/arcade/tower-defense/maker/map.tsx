import "./map.css";
import type { ComponentChildren } from "preact";
import { INK } from "../../kit/effects";
import { enemyArt } from "../art/enemies";
import { BASES, BURROW, PALETTES } from "../art/land";
import { TowerPicture } from "../art/portrait";
import { Shapes } from "../art/shapes";
import { TOWERS } from "../art/towers";
import { towerName } from "../names";
import { inPlay, type Settings } from "../presets";
import { offersOf } from "../rules/game";
import {
  COLUMNS,
  groundBeside,
  middleOf,
  PATH_WIDTH,
  pathThrough,
  ROWS,
  type Spot,
  spotAlong,
  TILE,
  TILES,
  waypointOf,
} from "../rules/path";

export const at = ({ x, y }: Spot) => `translate(${x} ${y})`;

/** The field in small. Its path may be half drawn. */
export function FieldMap({ settings, children }: { settings: Settings; children?: ComponentChildren }) {
  const palette = PALETTES[settings.palette];
  const points = settings.waypoints.map(middleOf);
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  const ground = groundBeside(pathThrough(settings.waypoints));
  const [first, last] = [points[0], points.slice(1).at(-1)];
  return (
    <svg
      class="tower-defense-map"
      viewBox={`0 0 ${COLUMNS * TILE} ${ROWS * TILE}`}
      style={{ background: palette.wild }}
      aria-hidden="true"
    >
      {TILES.map((tile) => {
        const { x, y } = middleOf(waypointOf(tile));
        const opacity = ground[tile] === "plot" ? 1 : 0.25;
        return (
          <rect
            key={tile}
            x={x - 26}
            y={y - 26}
            width="52"
            height="52"
            rx="11"
            fill={palette.plot}
            opacity={opacity}
          />
        );
      })}
      <polyline points={line} stroke={INK} stroke-width={PATH_WIDTH + 10} />
      <polyline points={line} stroke={palette.path} stroke-width={PATH_WIDTH} />
      {first && <Shapes of={BURROW} transform={at(first)} />}
      {children}
      {last && <Shapes of={BASES[settings.base]} transform={`${at(last)} translate(-5 -4) scale(1.15)`} />}
    </svg>
  );
}

/** On the start screen: the field and the towers that the settings come to. */
export function Overview(props: { settings: Settings }) {
  const settings = inPlay(props.settings);
  const path = pathThrough(settings.waypoints);
  return (
    <div class="tower-defense-overview">
      <FieldMap settings={settings}>
        {[0.1, 0.3, 0.5].map((share) => {
          const [spot, next] = [
            spotAlong(path, share * path.length),
            spotAlong(path, share * path.length + 9),
          ];
          const degrees = (Math.atan2(next.y - spot.y, next.x - spot.x) * 180) / Math.PI;
          return (
            <Shapes
              key={share}
              of={enemyArt(settings.enemy)}
              transform={`${at(spot)} rotate(${degrees}) scale(1.5)`}
            />
          );
        })}
      </FieldMap>
      <ul>
        {offersOf(settings).map((offer, slot) => (
          <li key={slot}>
            <TowerPicture art={TOWERS[settings.theme][offer.role]} />
            <bdi>{towerName(settings, offer)}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}
