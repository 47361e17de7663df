import { t } from "../../lib/i18n";
import { bindings, keyName, steeringNames } from "./keys";
import { lookOf } from "./looks";
import { Portrait } from "./portrait";
import { type State, secondsOf, untilShrinking } from "./rules";
import type { Settings } from "./settings";
import type { sound } from "./sounds";

interface Call {
  text: string;
  sound: Parameters<typeof sound>[0];
  color?: string;
  isSmall?: boolean;
}

/** What the banner says just now. */
export function callOf(state: State): Call | undefined {
  const { phase, round, winner } = state;
  const left = untilShrinking(state);
  if (phase === "ready") return { text: t("sumo-ready", { round }), sound: "ready" };
  if (phase === "cheer" && winner === undefined) return { text: t("sumo-draw"), sound: "draw" };
  if (phase === "cheer" && winner !== undefined) {
    const { name, color } = lookOf(winner);
    return { text: t("sumo-scores", { name }), sound: "point", color };
  }
  if (phase === "fight" && secondsOf(state) < 0.6) return { text: t("sumo-go"), sound: "go" };
  if (left < -2 || left === Infinity) return undefined;
  return left > 0
    ? { text: t("sumo-warning", { seconds: Math.ceil(left) }), sound: "tick", isSmall: true }
    : { text: t("sumo-shrinking"), sound: "rumble", isSmall: true };
}

interface Seat {
  seat: number;
  settings: Settings;
  hasPad: boolean;
  isTouch: boolean;
}

/** Who steers a seat, or with what. */
export function driverOf({ seat, settings, hasPad, isTouch }: Seat): string {
  if (hasPad) return t("sumo-gamepad");
  if (seat >= settings.players) return t("sumo-computer");
  if (!isTouch) return steeringNames(bindings.get()[seat] ?? []);
  return settings.players === 1 ? t("sumo-you") : t("sumo-touch");
}

export const dashKeyOf = (seat: number) => keyName(bindings.get()[seat]?.at(-1) ?? "");

function Points({ score, most }: { score: number; most: number }) {
  return (
    <span class="points" role="img" aria-label={t("sumo-points", { score, most })}>
      {Array.from({ length: most }, (_, place) => (
        <i key={place} class={place < score ? "won" : ""} />
      ))}
    </span>
  );
}

export function SeatCard(props: Seat & { score: number; isOut: boolean }) {
  const { seat, settings, score, isOut } = props;
  const { name, color } = lookOf(seat);
  return (
    <div class={`seat seat-${seat} ${isOut ? "out" : ""}`} style={{ "--seat": color }}>
      <Portrait seat={seat} mood={isOut ? "glum" : "calm"} />
      <div>
        <b>{name}</b>
        <Points score={score} most={settings.first_to} />
        <small class="one-line">{isOut ? t("sumo-out") : driverOf(props)}</small>
      </div>
    </div>
  );
}

/** It fills as the dash comes back. `charge` is from 0 to 1. */
export function DashButton(props: Seat & { charge: number; onDash(at: number): void }) {
  const { seat, charge, onDash, isTouch, hasPad } = props;
  const { name, color } = lookOf(seat);
  return (
    <button
      type="button"
      class={`dash seat-${seat} ${charge === 1 ? "ready" : ""}`}
      style={{ "--seat": color, "--charge": charge }}
      aria-label={`${name}: ${t("sumo-action", { action: "dash" })}`}
      onPointerDown={(event) => {
        event.stopPropagation();
        onDash(event.timeStamp);
      }}
      onClick={(event) => !event.detail && onDash(event.timeStamp)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M14 1L4 14h7l-1 9 10-13h-7z" />
      </svg>
      <span>{isTouch || hasPad ? t("sumo-action", { action: "dash" }) : dashKeyOf(seat)}</span>
    </button>
  );
}

export function Standings({ scores, settings }: State) {
  const ranked = scores.map((score, seat) => ({ score, seat })).sort((one, other) => other.score - one.score);
  return (
    <ol class="sumo-lineup">
      {ranked.map(({ score, seat }, place) => (
        <li key={seat}>
          <Portrait seat={seat} mood={place ? "glum" : "glad"} />
          <b>{lookOf(seat).name}</b>
          <span class="lead">
            {score} / {settings.first_to}
          </span>
        </li>
      ))}
    </ol>
  );
}

export const prefersTouch = () => matchMedia("(pointer: coarse)").matches;
