import type { Spot, Surroundings } from "../../generated/story";
import { t } from "../../lib/i18n";
import { Icon } from "../../ui/icon";

function pointOf({ bearing }: Spot) {
  const angle = ((bearing ?? 0) * Math.PI) / 4;
  const reach = bearing === null ? 0 : 1;
  return { x: 180 + 126 * reach * Math.sin(angle), y: 102 - 84 * reach * Math.cos(angle) };
}

export function Chart({ around: { map, at } }: { around: Surroundings }) {
  const roads = map.flatMap((from) =>
    map.filter((to) => from.roads.includes(to.place)).map((to) => [pointOf(from), pointOf(to)] as const),
  );
  return (
    <svg class="chart" viewBox="0 0 360 220" role="img" aria-label={t("story-map")}>
      <path d={roads.map(([from, to]) => `M${from.x} ${from.y}L${to.x} ${to.y}`).join("")} />
      {map.map((spot) => {
        const { x, y } = pointOf(spot);
        const isHere = spot.place === at;
        return (
          <g key={spot.place} transform={`translate(${x} ${y})`}>
            <circle r={isHere ? 12 : 8} class={isHere ? "here" : spot.visited ? "visited" : ""} />
            {spot.wanted && <text y="4">!</text>}
            <text y="23" class="name">
              {spot.name.replace(/^The /, "")}
            </text>
          </g>
        );
      })}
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
