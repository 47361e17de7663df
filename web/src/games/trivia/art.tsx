import type { Round } from "../../generated/trivia";
import { Avatar } from "../../ui/avatar";
import type { Team } from "./teams";

const INK = "#2b1b3d";
const PAPER = "#fffdf8";
const GOLD = "#ffd84d";
const LONG_NAME = 15;

/** Heart, drop, star, leaf, moon and flame: none can be taken for an answer's shape. */
const EMBLEMS = [
  "M20 30C6 21 11 10 17 12q2 .7 3 3 1-2.3 3-3c6-2 11 9-3 18z",
  "M20 8q8 10 8 15a8 8 0 01-16 0q0-5 8-15z",
  "M20 8l3.5 7.5 8 1-6 5.5 1.7 8-7.2-4-7.2 4 1.7-8-6-5.5 8-1z",
  "M30 10c1 14-5 20-14 18l-3 3-2-2 3-3C9 15 19 10 30 10z",
  "M21 9a11 11 0 109 15A9.5 9.5 0 0121 9z",
  "M20 7c1 7 9 9 9 16a9 8.5 0 01-18 0q0-4 3-7 1 3 3 3-1-7 3-12z",
];

export function Badge({ team }: { team: Team }) {
  if (team.player) return <Avatar id={team.player} name={team.name} />;
  return (
    <svg class="emblem" viewBox="0 0 40 40" aria-hidden="true">
      <circle cx="20" cy="20" r="18.5" fill={team.color} stroke={INK} stroke-width="2.5" />
      <path d={EMBLEMS[team.id]} fill={INK} />
    </svg>
  );
}

/** A long name is set smaller, so that all of it shows. */
export function Name({ team }: { team: Team }) {
  return <bdi class={`name-plate ${team.name.length > LONG_NAME ? "long" : ""}`}>{team.name}</bdi>;
}

export const LETTERS = "ABCDEFGH";

/** Green is kept for the right one. */
export const ANSWER_COLORS = [
  "#5fdcf0",
  "#ff94c8",
  "#ffcb5c",
  "#bdaaff",
  "#ffa583",
  "#93bfff",
  "#f3ee8c",
  "#e6dccb",
];

const SHAPES = [
  "M20 2a18 18 0 100 36 18 18 0 000-36z",
  "M20 0l20 20-20 20L0 20z",
  "M4 4h32v32H4z",
  "M20-2l21 35H-1z",
  "M10 3h20l10 17-10 17H10L0 20z",
  "M-1 7h42L20 42z",
  "M11 1h18v10h10v18H29v10H11V29H1V11h10z",
  "M20 0l20 15-8 23H8L0 15z",
];

export function AnswerSign({ choice }: { choice: number }) {
  return (
    <svg class="sign" viewBox="-3 -3 46 46" role="img" aria-label={LETTERS[choice]}>
      <path d={SHAPES[choice]} stroke-width="3" stroke-linejoin="round" />
      <text x="20" y="27.5" font-size="21" font-weight="900" text-anchor="middle">
        {LETTERS[choice]}
      </text>
    </svg>
  );
}

function RoundSymbol({ round }: { round: Round }) {
  switch (round) {
    case "picture":
      return (
        <g transform="rotate(-7 50 50)">
          <rect x="20" y="24" width="60" height="52" rx="6" fill={PAPER} />
          <rect x="27" y="31" width="46" height="38" rx="2" fill="#5fdcf0" stroke-width="3" />
          <circle cx="62" cy="42" r="5" fill={GOLD} stroke-width="3" />
          <path d="M27 69V60l14-15 13 15 7-6 12 11v4z" fill="#62dd8f" stroke-width="3" />
        </g>
      );
    case "speed":
      return <path d="M58 15L27 55h19l-6 30 33-42H53z" fill={GOLD} />;
    case "choice":
      return (
        <>
          <circle cx="36" cy="36" r="12" fill="#5fdcf0" />
          <path d="M65 21l15 15-15 15-15-15z" fill="#ff94c8" />
          <rect x="25" y="54" width="22" height="22" rx="2" fill="#ffcb5c" />
          <path d="M65 53l14 23H51z" fill="#fffdf8" />
        </>
      );
    case "final":
      return (
        <>
          {[64, 54, 44].map((y) => (
            <path
              key={y}
              d={`M22 ${y}v9c0 9 38 9 38 0v-9c0-9-38-9-38 0 0 9 38 9 38 0`}
              fill={GOLD}
              stroke-width="3"
            />
          ))}
          <circle cx="64" cy="40" r="18" fill={GOLD} />
          <path
            d="M64 29l3.5 7 7.5 1-5.5 5.5 1.5 7.5-7-4-7 4 1.5-7.5L53 37l7.5-1z"
            fill={INK}
            stroke="none"
          />
        </>
      );
  }
}

/** A round's symbol in a ring of lamps. */
export function RoundArt({ round }: { round: Round }) {
  return (
    <svg class="round-art" viewBox="-8 -8 116 116" stroke={INK} stroke-width="4" aria-hidden="true">
      <circle cx="50" cy="50" r="55" fill="#3d2390" />
      <circle cx="50" cy="50" r="43" fill="#8f6bff" />
      <circle
        class="lamps"
        cx="50"
        cy="50"
        r="49"
        pathLength="20"
        fill="none"
        stroke={GOLD}
        stroke-width="5"
      />
      <RoundSymbol round={round} />
    </svg>
  );
}

export function Trophy() {
  return (
    <svg class="trophy" viewBox="0 0 100 90" fill={GOLD} stroke={INK} stroke-width="4" aria-hidden="true">
      <path d="M28 16H10q0 28 24 30M72 16h18q0 28-24 30" fill="none" stroke={GOLD} stroke-width="7" />
      <path d="M41 54h18v20H41z" />
      <path d="M26 5h48v25c0 38-48 38-48 0z" />
      <rect x="30" y="72" width="40" height="14" rx="4" fill="#ffa552" />
      <path d="M50 16l4 9 10 1-7 7 2 10-9-5-9 5 2-10-7-7 10-1z" fill={PAPER} stroke-width="3" />
    </svg>
  );
}
