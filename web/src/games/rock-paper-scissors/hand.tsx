import type { Hand } from "../../generated/rock-paper-scissors";

export const HANDS: Hand[] = ["rock", "paper", "scissors"];

const INK = "#2b1b3d";
const GLOVE = "#fffdf8";
const SLEEVES = ["#f0533a", "#3d8bfd"];

const PALM = "M58 62q10-17 34-17h28v82H92q-24 0-34-19z";
const CURLED = ["M116 56h22", "M116 76h28", "M116 96h26", "M116 116h18"];
/** Straight fingers grow out of the palm, and curled ones lie on top of it. */
const POSES: Record<Hand, { straight: string[]; curled: string[] }> = {
  rock: { straight: [], curled: CURLED },
  paper: {
    straight: ["M86 58l24-36", "M112 57l62-9", "M112 76l72-2", "M112 96l66 4", "M112 115l50 9"],
    curled: [],
  },
  scissors: { straight: ["M112 58l64-26", "M112 74l72 6"], curled: CURLED.slice(2) },
};
const TUCKED_THUMB = {
  rock: "M92 42.5h10q27 0 28 25v15a11 11 0 01-22 0V70q-8 4-18 2",
  scissors: "M102 64q22 2 25 24l2 8a10.5 10.5 0 01-21 4l-3-12q-8 3-16 0",
};

/** A star of ten points around the origin, 100 units from it. */
export const BURST = Array.from({ length: 20 }, (_, corner) => {
  const [radius, angle] = [corner % 2 ? 66 : 100, (corner * Math.PI) / 10];
  return `${Math.round(radius * Math.sin(angle))},${Math.round(radius * Math.cos(angle))}`;
}).join(" ");

function Finger({ path }: { path: string }) {
  return (
    <>
      <path d={path} stroke-width="26" />
      <path d={path} stroke={GLOVE} stroke-width="16" />
    </>
  );
}

interface HandProps {
  hand: Hand;
  /** Gives the hand an arm in that seat's colour. */
  seat?: number;
}

/** A gloved hand that points right, within 200x150. Its arm runs off to the left. */
export function HandArt({ hand, seat }: HandProps) {
  const { straight, curled } = POSES[hand];
  return (
    <g fill="none" stroke={INK} stroke-width="5" stroke-linecap="round" stroke-linejoin="round">
      {seat !== undefined && <path d="M-400 40L48 57v56l-448 17z" fill={SLEEVES[seat]} />}
      <path d={PALM} stroke-width="10" />
      {straight.map((path) => (
        <Finger key={path} path={path} />
      ))}
      <path d={PALM} fill={GLOVE} stroke="none" />
      {curled.map((path) => (
        <Finger key={path} path={path} />
      ))}
      {hand !== "paper" && <path d={TUCKED_THUMB[hand]} fill={GLOVE} />}
      <rect x="40" y="50" width="21" height="70" rx="10" fill="#ffc83d" />
    </g>
  );
}

export function HandIcon({ hand }: { hand: Hand }) {
  return (
    <svg class="hand-icon" viewBox={hand === "rock" ? "15 5 170 140" : "32 5 170 140"} aria-hidden="true">
      <HandArt hand={hand} />
    </svg>
  );
}
