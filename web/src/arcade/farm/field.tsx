import "./field.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { useLatest, useShell } from "../kit/play";
import {
  COLUMNS,
  CROPS,
  daysToGo,
  isPlant,
  isThirsty,
  type Job,
  jobOf,
  type Plant,
  type Plot,
  stageOf,
} from "./farm";
import { Growth } from "./plants";
import { Drop, Hand, Sprite } from "./sprites";
import { followStrokes } from "./strokes";

const TUFTS = ["M22 40l-3-8M28 40l2-10M64 72l-3-9M70 72l3-8", "M62 34l-3-8M68 34l2-10M28 70l-3-9M34 70l3-8"];

function Ground({ plot, place }: { plot: Plot; place: number }) {
  const bed = { x: 4, y: 4, width: 92, height: 92, rx: 15 };
  const isWet = isPlant(plot) && plot.isWet;
  return (
    <svg class="sprite ground" viewBox="0 0 100 100" aria-hidden="true">
      {plot === "grass" ? (
        <g class="turf">
          <rect {...bed} />
          <path d={TUFTS[(place + Math.floor(place / COLUMNS)) % 2]} />
          {place % 5 === 2 && (
            <g stroke="#fff" stroke-width="7" transform={`translate(${place % 2 ? 44 : 52} 50)`}>
              <path d="M0-5h.1M5-1h.1M3 4h.1M-3 4h.1M-5-1h.1" />
              <path d="M0 0h.1" stroke="#ffc83d" />
            </g>
          )}
        </g>
      ) : (
        <g class="earth">
          <rect {...bed} fill={isWet ? "#74472f" : "#e3b273"} />
          <path d="M16 27h68M16 50h68M16 73h68" stroke={isWet ? "#5c3624" : "#d29c5a"} stroke-width="8" />
          {isWet ? (
            <g class="puddle" stroke="#fff" stroke-width="2.5">
              <ellipse cx="50" cy="69" rx="36" ry="12" fill="#6cc6f5" stroke="none" />
              <path d="M22 69q2-4 8-5M78 69q-2 4-8 5M15 20l5-5M83 22l3-3" />
            </g>
          ) : (
            <path
              d="M5 56l10 4 4-5 6 3M15 60l2 7M95 66l-9-3-4 5-6-2M30 5l3 9-5 5M33 14l7 2"
              stroke="#8f5f33"
              stroke-width="2"
            />
          )}
        </g>
      )}
    </svg>
  );
}

function Planting({ plant }: { plant: Plant }) {
  const { crop, age } = plant;
  const [stage, { days }] = [stageOf(plant), CROPS[crop]];
  return (
    <>
      {/* Each day's growth springs up anew. */}
      <svg key={age} class={`sprite plant stage-${stage}`} viewBox="-50 -68 100 100" aria-hidden="true">
        <g transform={`scale(${stage === 3 ? 1 : 1 + (age / days - stage / 4) * 0.4})`}>
          <Growth crop={crop} stage={stage} />
        </g>
      </svg>
      {stage < 3 && (
        <span class="pips">
          {Array.from({ length: days }, (_, day) => (
            <i key={day} class={day < age ? "grown" : ""} />
          ))}
        </span>
      )}
      {isThirsty(plant) && (
        <Sprite class="thirst">
          <Drop />
        </Sprite>
      )}
    </>
  );
}

function describe(plot: Plot, number: number): string {
  if (!isPlant(plot)) return t("farm-plot", { number, ground: plot });
  const [crop, days] = [t("farm-crop", { crop: plot.crop }), daysToGo(plot)];
  return days
    ? t("farm-plot-growing", { number, crop, days, soil: plot.isWet ? "wet" : "dry" })
    : t("farm-plot-ripe", { number, crop });
}

export const Pointer = () => (
  <Sprite class="pointer">
    <Hand />
  </Sprite>
);

interface Props {
  plots: Plot[];
  pointsAt?: unknown;
  onWork(plot: number, job: Job, at: number): void;
}

export function Field(props: Props) {
  const { isPaused, isPreview } = useShell();
  const [focused, setFocused] = useState(0);
  const field = useRef<HTMLFieldSetElement>(null);
  const latest = useLatest(props);
  useLayoutEffect(() => {
    if (isPaused || !field.current) return;
    // A preview starts again with each letter typed into the maker's form, which must keep the focus.
    if (!isPreview)
      field.current.querySelector<HTMLElement>("[tabindex='0']")?.focus({ preventScroll: true });
    return followStrokes(
      field.current,
      (plot) => jobOf(latest.current.plots[plot] ?? "grass"),
      (...input) => latest.current.onWork(...input),
    );
  }, [isPaused]);
  return (
    <div class="land">
      <fieldset ref={field} class="plots" aria-label={t("farm-field")}>
        {props.plots.map((plot, place) => (
          <button
            key={place}
            type="button"
            data-plot={place}
            style={{ "--place": place }}
            tabIndex={place === focused ? 0 : -1}
            aria-label={describe(plot, place + 1)}
            onFocus={() => setFocused(place)}
          >
            <Ground key={isPlant(plot) ? "soil" : plot} plot={plot} place={place} />
            {isPlant(plot) && <Planting plant={plot} />}
            {props.pointsAt === place && <Pointer />}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
