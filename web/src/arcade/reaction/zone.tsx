import "./zone.css";
import { t } from "../../lib/i18n";
import { Animal, COLORS, type Mood } from "./art";
import type { Signal } from "./rules";
import type { Seat } from "./view";

const MOODS: Record<Seat["outcome"], Mood> = {
  open: "keen",
  won: "glad",
  spared: "glad",
  tied: "calm",
  slower: "sad",
  beaten: "sad",
  early: "dazed",
  fooled: "dazed",
};

export const nameOf = (player: number) => t("reaction-player", { player });

export const noteOf = ({ outcome, behind = 0 }: Seat) => t("reaction-outcome", { outcome, behind });

interface Props {
  player: number;
  seat: Seat;
  signal: Signal;
  goal: number;
  isFar: boolean;
  onTap(at: number): void;
}

/** One player's part of the screen, all of which is their button. */
export function Zone({ player, seat, signal, goal, isFar, onTap }: Props) {
  const { score, outcome, time } = seat;
  const isOpen = outcome === "open";
  return (
    <section
      class={`zone ${outcome} ${isFar ? "far" : "near"}`}
      style={{ "--color": COLORS[player] }}
      aria-label={nameOf(player)}
      onPointerDown={(event) => onTap(event.timeStamp)}
    >
      <div class="who">
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <Animal player={player} mood={isOpen && signal === "ready" ? "calm" : MOODS[outcome]} />
        </svg>
        <p>
          {nameOf(player)} <kbd>{t("reaction-key", { player })}</kbd>
        </p>
      </div>
      <div class="standing">
        <p class="note">
          {time !== undefined && <b>{t("reaction-time", { time })}</b>}
          {!isOpen && <span>{noteOf(seat)}</span>}
          {isOpen && signal === "ready" && score === goal - 1 && <span>{t("reaction-match-point")}</span>}
        </p>
        <div class="tally">
          <b key={score}>{score}</b>
          <span>
            {Array.from({ length: goal }, (_, point) => (
              <i key={point} class={point < score ? "taken" : ""} />
            ))}
          </span>
        </div>
      </div>
    </section>
  );
}
