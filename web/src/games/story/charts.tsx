import "./charts.css";
import type { Spot, Surroundings } from "../../generated/story";
import { t } from "../../lib/i18n";
import { Icon } from "../../ui/icon";

const LAND =
  "M14 70Q4 20 70 16q40-20 110-14t110 12q66 2 58 60 16 40 2 74 6 58-62 56-50 22-108 16T72 206Q4 204 12 146q-14-36 2-76z";
const HOUSE = "M-9 8V-2l9-8 9 8V8zM0 8V2";
const PIN = "M0 0q-9-10-9-16a9 9 0 0118 0q0 6-9 16zM0-16v.1";

function pointOf({ bearing }: Spot) {
  const angle = ((bearing ?? 0) * Math.PI) / 4;
  const reach = bearing === null ? 0 : 1;
  return { x: 180 + 126 * reach * Math.sin(angle), y: 102 - 84 * reach * Math.cos(angle) };
}

export function Chart({ around: { map, at, genre } }: { around: Surroundings }) {
  const roads = map.flatMap((from) =>
    map.filter((to) => from.roads.includes(to.place)).map((to) => [pointOf(from), pointOf(to)] as const),
  );
  const here = map.filter(({ place }) => place === at).map(pointOf)[0];
  return (
    <svg class={`chart ${genre}`} viewBox="0 -12 360 240" role="img" aria-label={t("story-map")}>
      <path class="land" d={LAND} />
      <path class="roads" d={roads.map(([from, to]) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join("")} />
      {map.map((spot) => {
        const { x, y } = pointOf(spot);
        return (
          <g key={spot.place} transform={`translate(${x} ${y})`}>
            <path class={`house ${spot.visited ? "visited" : ""}`} d={HOUSE} />
            {spot.wanted && (
              <g transform="translate(15 -6)">
                <circle class="wanted" r="8" />
                <text y="4">!</text>
              </g>
            )}
            <text y="23" class="name">
              {spot.name.replace(/^The /, "")}
            </text>
          </g>
        );
      })}
      {here && <path class="pin" d={PIN} style={{ translate: `${here.x}px ${here.y - 3}px` }} />}
    </svg>
  );
}

/** Each suspect against each clue. */
export function Lineup({ around }: { around: Surroundings }) {
  return (
    <ul class="lineup" aria-label={t("story-section", { section: "suspects" })}>
      {around.suspects.map(({ name, fit, matches }) => (
        <li key={name} class={fit}>
          <b class="grow one-line">{name}</b>
          <span class="unseen">{t("story-fit", { fit })}</span>
          {matches.map((mark, index) => (
            <i key={index} aria-hidden="true">
              {mark === null ? "?" : <Icon name={mark ? "check" : "close"} />}
            </i>
          ))}
        </li>
      ))}
    </ul>
  );
}
