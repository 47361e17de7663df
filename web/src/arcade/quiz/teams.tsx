import { t } from "../../lib/i18n";

const INK = "#2b1b3d";
const CREAM = "#fffdf8";

/** A fox, an owl, a frog and a bear: a face tells them apart where a colour does not. */
const TEAMS = [
  {
    color: "#ffa866",
    head: "M6 5l12 8h12l12-8 1 18 3 6-22 15L2 29l3-6z",
    patch: "M3 29q14-3 21 12 7-15 21-12L24 44z",
    features: "M16 23v2M32 23v2M22.5 40h3",
  },
  {
    color: "#c0aaff",
    head: "M6 5l10 5q8-2 16 0l10-5 2 21q0 18-20 18T4 26z",
    patch: "M24 24a8 8 0 10-16 0 8 8 0 1016 0 8 8 0 1016 0 8 8 0 10-16 0M21 32h6l-3 6z",
    features: "M17 23v2M31 23v2",
  },
  {
    color: "#8fdc7c",
    head: "M6 20a9 9 0 1116-7h4a9 9 0 1116 7c9 12 0 23-18 23S-3 32 6 20z",
    patch: "M11 29q13 4 26 0-3 8-13 8t-13-8z",
    features: "M13.5 14v2M34.5 14v2",
  },
  {
    color: "#7fd0f2",
    head: "M8 18a7 7 0 119-8q7-2 14 0a7 7 0 119 8c8 14-1 26-16 26S0 32 8 18z",
    patch: "M16 33a8 6.5 0 1016 0 8 6.5 0 10-16 0",
    features: "M16 21v2M32 21v2M22.5 32h3",
  },
];

export const teamColor = (team?: number) => (team === undefined ? undefined : TEAMS[team]?.color);

export const teamName = (team: number) => t("quiz-team", { team: team + 1 });

export function Mascot({ team }: { team: number }) {
  const { color, head, patch, features } = TEAMS[team] ?? {};
  return (
    <svg class="quiz-art" viewBox="0 0 48 48" aria-hidden="true" stroke={INK}>
      <path d={head} fill={color} />
      <path d={patch} fill={CREAM} stroke-width="2" />
      <path d={features} stroke-width="4.5" />
    </svg>
  );
}
