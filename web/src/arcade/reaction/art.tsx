/** The players' animals and the lamp's shapes, each in a box of 100 by 100. */

import type { ComponentChildren } from "preact";
import { INK } from "../kit/effects";

const CREAM = "#fffdf8";

/** None is green or red, which are the lamp's. */
export const COLORS = ["#ffc83d", "#7fb2ff", "#ff9ec7", "#b9a5ff"];
const FUR = ["#ff9f43", "#b9794a", "#fffdf8", "#8467d7"];

export type Mood = "calm" | "keen" | "glad" | "sad" | "dazed";

/** A cat's, a bear's, a rabbit's and an owl's: the outside, and the inside. */
const EARS = [
  ["M16 52 14 16l28 16z", "M21 40l-1-14 11 7z"],
  ["M11 35a13 13 0 1 0 26 0 13 13 0 1 0-26 0", "M18 35a6 6 0 1 0 12 0 6 6 0 1 0-12 0"],
  ["M29 40C14 12 24 1 31 3s15 18 13 34z", "M34 31c-7-14-5-20-3-20s7 9 6 19z"],
  ["M16 52Q6 36 9 22q12 10 34 10z", ""],
];

const MOUTHS: Record<Mood, string> = {
  calm: "M42 77q4 4 8 0 4 4 8 0",
  keen: "M45 79h10",
  glad: "M40 76h20q-1 12-10 12t-10-12z",
  sad: "M43 82q7-7 14 0",
  dazed: "M40 81l5-3 5 3 5-3 5 3",
};

function Eye({ mood }: { mood: Mood }) {
  if (mood === "glad") return <path d="M26 60q8-12 16 0" />;
  return (
    <>
      <circle cx="34" cy="57" r="10" fill={CREAM} stroke-width="2.5" />
      {mood === "dazed" ? (
        <path d="M30 53l8 8m0-8-8 8" stroke-width="3" />
      ) : (
        <circle cx="35.5" cy={{ calm: 57, keen: 55, sad: 60 }[mood]} r="4.5" fill={INK} stroke="none" />
      )}
      {mood === "keen" && <path d="M24 43l20 7" />}
      {mood === "sad" && <path d="M23 50l17-7" />}
    </>
  );
}

export function Animal({ player, mood }: { player: number; mood: Mood }) {
  const [ear, inside] = EARS[player] ?? [];
  const both = (half: ComponentChildren) => (
    <>
      {half}
      <g transform="matrix(-1 0 0 1 100 0)">{half}</g>
    </>
  );
  return (
    <g fill="none" stroke={INK} stroke-width="3.5" stroke-linecap="round" stroke-linejoin="round">
      {both(
        <>
          <path d={ear} fill={FUR[player]} />
          <path d={inside} fill="#ffb8c6" stroke="none" />
        </>,
      )}
      <path d="M50 30c27 0 41 15 41 35S73 94 50 94 9 85 9 65s14-35 41-35z" fill={FUR[player]} />
      <ellipse cx="50" cy="78" rx="17" ry="12" fill="#ffe9cf" stroke="none" />
      {both(<Eye mood={mood} />)}
      {both(<circle cx="21" cy="73" r="5" fill="#ff6f8e80" stroke="none" />)}
      {player === 0 && both(<path d="M3 68l13 2M4 79l13-3M46 32v7" stroke-width="2.5" />)}
      <path d={MOUTHS[mood]} fill={mood === "glad" ? "#e2445f" : "none"} stroke-width="3" />
      <path
        d={player === 3 ? "M44 65h12l-6 10z" : "M46 68h8l-4 4z"}
        fill={player === 3 ? "#ffc83d" : INK}
        stroke-width="2.5"
      />
      {both(
        <ellipse
          cx={mood === "glad" ? 9 : 25}
          cy={mood === "glad" ? 58 : 91}
          rx="8"
          ry="7"
          fill={FUR[player]}
        />,
      )}
    </g>
  );
}

function polygon(corners: number, radiusOf: (corner: number) => number): string {
  const points = Array.from({ length: corners }, (_, corner) => {
    const [angle, radius] = [((corner + 0.5) / corners) * 2 * Math.PI, radiusOf(corner)];
    return [Math.cos(angle), Math.sin(angle)].map((part) => (50 + part * radius).toFixed(1));
  });
  return `M${points.join(" ")}z`;
}

export const GREEN = "#35e07c";
export const STAR = polygon(28, (corner) => (corner % 2 ? 47 : 59));
export const OCTAGON = polygon(8, () => 55);
