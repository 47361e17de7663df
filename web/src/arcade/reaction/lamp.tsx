import { t } from "../../lib/i18n";
import { COLORS, GREEN, OCTAGON, STAR } from "./art";
import type { View } from "./view";

/** From the middle to each seat, in degrees from straight up, by the number of players. */
const BEARINGS = [[], [], [0, 180], [-45, 45, 180], [-45, 45, -135, 135]];

/** The signal in the middle. It reads from both sides. */
export function Lamp({ view: { signal, winner, seats } }: { view: View }) {
  const word = signal === "done" ? "" : t("reaction-signal", { signal });
  return (
    <div class="lamp">
      <svg viewBox="0 0 100 100" aria-hidden="true">
        {signal === "go" && <path d={STAR} fill={GREEN} />}
        {signal === "fake" && (
          <>
            <path d={OCTAGON} fill="#d81e3f" />
            <path d={OCTAGON} transform="matrix(.88 0 0 .88 6 6)" stroke="#fff" />
          </>
        )}
        {signal !== "go" && signal !== "fake" && (
          <>
            <circle cx="50" cy="50" r="48" fill="#fffdf8" />
            <circle
              cx="50"
              cy="50"
              r="42"
              fill={signal === "wait" ? "#3d2b5c" : (COLORS[winner ?? -1] ?? "#f7ead6")}
            />
          </>
        )}
        {signal === "done" ? (
          <path
            d={winner === undefined ? "M30 35h40v10H30zm0 20h40v10H30z" : "M50 20l25 28H60v28H40V48H25z"}
            transform={`rotate(${BEARINGS[seats.length]?.[winner ?? -1] ?? 0} 50 50)`}
            fill="#fffdf8"
          />
        ) : (
          <path
            d="M28 50h44.2"
            stroke="currentColor"
            stroke-dasharray={signal === "wait" ? "0 11" : undefined}
          />
        )}
      </svg>
      {[true, false].map((isFar) => (
        <b key={isFar} aria-hidden={isFar} style={{ "--letters": Math.max(3, word.length) }}>
          {word}
        </b>
      ))}
    </div>
  );
}
