import { useId, useState } from "preact/hooks";
import { t } from "../../../lib/i18n";
import { Button } from "../../../ui/button";
import { announce } from "../../../ui/toast";
import { INK } from "../../kit/effects";
import type { ControlProps } from "../../kit/play";
import { ARROWS, nudged } from "../arrows";
import { GOLD, WHITE } from "../art/shapes";
import type { Settings } from "../presets";
import { COLUMNS, middleOf, ROWS, tileAt, type Waypoint } from "../rules/path";
import { MOST_WAYPOINTS } from "../settings";
import { at, FieldMap } from "./map";

/** Draws the path: a press on an empty tile adds a point, and a point can be carried elsewhere. */
export function PathControl({ label, settings, onChange }: ControlProps<Settings>) {
  const { waypoints } = settings;
  const [cursor, setCursor] = useState<Waypoint>([0, 0]);
  const [held, setHeld] = useState<number>();
  const help = useId();
  const indexOn = (tile: Waypoint) => waypoints.findLastIndex((point) => tileAt(point) === tileAt(tile));
  const tell = ([x, y]: Waypoint, index: number) =>
    announce(
      t("tower-defense-tile", {
        what: index < 0 ? label : t("tower-defense-point", { point: index + 1 }),
        x,
        y,
      }),
    );

  /** Takes up the point on a tile, or a new one. Returns whether it was there before. */
  const take = (tile: Waypoint) => {
    const index = indexOn(tile);
    setCursor(tile);
    if (index >= 0) {
      setHeld(index);
    } else if (waypoints.length < MOST_WAYPOINTS) {
      onChange([...waypoints, tile]);
      setHeld(waypoints.length);
      tell(tile, waypoints.length);
    }
    return index >= 0;
  };
  const goTo = (tile: Waypoint) => {
    if (tileAt(tile) === tileAt(cursor)) return;
    setCursor(tile);
    if (held !== undefined) onChange(waypoints.map((point, index) => (index === held ? tile : point)));
    tell(tile, held ?? indexOn(tile));
  };
  const letGo = () => setHeld(undefined);
  const remove = (index: number) => {
    letGo();
    onChange(waypoints.toSpliced(index, 1));
  };
  const onKey = (event: KeyboardEvent) => {
    const { code } = event;
    if (ARROWS[code]) goTo(nudged(cursor, ARROWS[code]));
    else if (code === "Backspace" || code === "Delete") remove(indexOn(cursor));
    else if (!["Enter", "NumpadEnter", "Space"].includes(code)) return;
    else if (held !== undefined || !take(cursor)) letGo();
    event.preventDefault();
    // The game in the preview listens for the same keys.
    event.stopPropagation();
  };
  return (
    <div class="tower-defense-path stack">
      <b>{label}</b>
      <div
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
        tabIndex={0}
        aria-label={label}
        aria-describedby={help}
        onKeyDown={onKey}
        onBlur={letGo}
        onPointerDown={(event) => {
          if (event.button) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          take(tileUnder(event));
        }}
        onPointerMove={(event) => event.buttons && held !== undefined && goTo(tileUnder(event))}
        onLostPointerCapture={letGo}
      >
        <FieldMap settings={settings}>
          {waypoints.map((point, index) => (
            <g key={index} transform={at(middleOf(point))}>
              <circle r="25" fill={index === held ? GOLD : WHITE} stroke={INK} stroke-width="5" />
              <text y="12">{index + 1}</text>
            </g>
          ))}
          <path
            class="cursor"
            d="M-32-32h64v64h-64z"
            transform={at(middleOf(cursor))}
            stroke={INK}
            stroke-width="8"
          />
        </FieldMap>
      </div>
      <p id={help} class="muted">
        {t("tower-defense-path-help", { most: MOST_WAYPOINTS })}
      </p>
      <div class="buttons">
        <Button icon="undo" disabled={!waypoints.length} onClick={() => remove(-1)}>
          {t("tower-defense-path-undo")}
        </Button>
        <Button icon="trash" disabled={!waypoints.length} onClick={() => onChange([])}>
          {t("tower-defense-path-clear")}
        </Button>
      </div>
    </div>
  );
}

function tileUnder({ currentTarget, clientX, clientY }: PointerEvent): Waypoint {
  const { x, y, width, height } = (currentTarget as Element).getBoundingClientRect();
  return nudged([Math.floor(((clientX - x) / width) * COLUMNS), Math.floor(((clientY - y) / height) * ROWS)]);
}
