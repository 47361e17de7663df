import "./banner.css";
import type { Surroundings } from "../../generated/story";
import { t } from "../../lib/i18n";
import { Scenery } from "./art";
import { typeset } from "./words";

const LOW_HEALTH = 3;
const EMBLEMS = {
  day: "M12 7a5 5 0 10.1 0zM12 1v3M12 20v3M1 12h3M20 12h3M4 4l2 2M18 18l2 2M20 4l-2 2M6 18l-2 2",
  health: "M12 21C-6 9 6-2 12 7c6-9 18 2 0 14z",
  money: "M12 3a9 9 0 10.1 0zM12 8v8",
};

/** Where the hero is, and how they stand. */
export function Banner({ around }: { around: Surroundings }) {
  const { day, days, health, most_health, map } = around;
  const spot = map.findIndex(({ place }) => place === around.at);
  return (
    <header class="banner">
      <div class="view">
        <Scenery genre={around.genre} lateness={day / days} stride={(2 * (spot + 0.5)) / map.length - 1} />
        <h1 key={around.place} lang="en">
          {typeset(around.place)}
        </h1>
      </div>
      <div class="gauges">
        <Gauge of="day" label={t("story-day")} value={day} most={days} />
        <Gauge of="health" label={t("story-health")} value={health} most={most_health} />
        <Gauge of="money" label={t("story-money")} value={around.money} />
      </div>
    </header>
  );
}

interface GaugeProps {
  of: keyof typeof EMBLEMS;
  label: string;
  value: number;
  most?: number;
}

function Gauge({ of, label, value, most }: GaugeProps) {
  const isLow = of === "health" && value <= LOW_HEALTH;
  return (
    <p
      class={`gauge ${of} ${isLow ? "low" : ""}`}
      style={{ "--share": `${most ? (100 * value) / most : 0}%` }}
    >
      <svg key={value} class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={EMBLEMS[of]} />
      </svg>
      <span>
        <small>{label}</small> {most ? `${value}/${most}` : value}
      </span>
    </p>
  );
}
