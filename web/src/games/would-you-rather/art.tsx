import "./art.css";
import type { ComponentChildren } from "preact";
import type { Side } from "../../generated/would-you-rather";
import { SIDES } from "./sides";

export type Mood = "keen" | "glad" | "glum" | "stunned";

const INK = "#2b1b3d";
const PAPER = "#fffdf8";
const GOLD = "#ffd24d";

const SHAPES = {
  a: {
    color: "#ff8347",
    body: "M60 18c17 0 27 26 35 62 3 15-3 22-16 22H41c-13 0-19-7-16-22 8-36 18-62 35-62z",
    letter: "M52 93l8-20 8 20M55 87h10",
  },
  b: {
    color: "#3db7f0",
    body: "M45 22h30q18 0 18 18v44q0 18-18 18H45q-18 0-18-18V40q0-18 18-18z",
    letter: "M54 74v19h8a5 5 0 000-10h-8 7a4.5 4.5 0 000-9z",
  },
};
const ARMS: Record<Mood, [left: string, right: string]> = {
  keen: ["M32 70q-14 2-15 16", "M88 68q17-4 19-24"],
  glad: ["M32 68Q15 64 12 42", "M88 68q17-4 20-26"],
  glum: ["M32 70q-13 8-14 26", "M88 70q13 8 14 26"],
  stunned: ["M32 72q-13 6-22-6", "M88 72q13 6 22-6"],
};
const MOUTHS: Record<Mood, string> = {
  keen: "M54 57q6 7 12 0",
  glad: "M52 54h16a8 9 0 01-16 0z",
  glum: "M54 62q6-7 12 0",
  stunned: "M57 60a3 3.5 0 106 0 3 3.5 0 10-6 0",
};

/** A side's champion, with its letter on its belly, in a square of 120. */
export function MascotArt({ side, mood }: { side: Side; mood: Mood }) {
  const { color, body, letter } = SHAPES[side];
  const [left, right] = ARMS[mood];
  // At rest each has an eye on the other.
  const gaze = mood !== "keen" ? 0 : side === "a" ? 2 : -2;
  return (
    <g>
      <path d="M48 100v13h-8M72 100v13h8" stroke-width="5" />
      <path d={left} stroke-width="5" />
      <path d={right} stroke-width="5" class="waving" />
      <path d={body} fill={color} />
      <circle cx="60" cy="83.5" r="15.5" fill={PAPER} stroke="none" />
      <path d={letter} />
      {mood === "glad" ? (
        <path d="M45 46q5-9 11 0M64 46q6-9 11 0" />
      ) : (
        [51, 69].map((x) => (
          <g key={x} class="eye">
            <circle cx={x} cy="44" r="8" fill={PAPER} stroke-width="3" />
            <circle cx={x + gaze} cy={mood === "glum" ? 47 : 44} r={mood === "stunned" ? 0.5 : 1.6} />
          </g>
        ))
      )}
      <path d={MOUTHS[mood]} fill={mood === "glad" ? INK : "none"} stroke-width="3.5" />
      {mood === "glum" && <path d="M78 53q7 10 0 10t0-10z" fill="#e3f7ff" stroke-width="2" />}
      {mood === "glad" && <path d="M46 24L42 6l11 7 7-10 7 10 11-7-4 18z" fill={GOLD} stroke-width="3.5" />}
    </g>
  );
}

function Picture(props: { class: string; width?: number; children: ComponentChildren }) {
  return (
    <svg class={`art ${props.class}`} viewBox={`0 0 ${props.width ?? 120} 120`} aria-hidden="true">
      {props.children}
    </svg>
  );
}

export function Mascot({ side, mood = "keen" }: { side: Side; mood?: Mood }) {
  return (
    <Picture class={`mascot ${mood}`}>
      <MascotArt side={side} mood={mood} />
    </Picture>
  );
}

export function Pair({ mood }: { mood: Mood }) {
  return (
    <div class="pair">
      {SIDES.map((side) => (
        <span key={side} class={side}>
          <Mascot side={side} mood={mood} />
        </span>
      ))}
    </div>
  );
}

/** A side as the majority. */
export function Crowd({ side }: { side: Side }) {
  return (
    <Picture class="crowd" width={240}>
      {["-2 42", "166 42", "30 26", "122 26"].map((place, index) => (
        <g key={place} transform={`translate(${place}) scale(${index < 2 ? 0.62 : 0.76})`}>
          <MascotArt side={side} mood="keen" />
        </g>
      ))}
      <g transform="translate(60)">
        <MascotArt side={side} mood="glad" />
      </g>
    </Picture>
  );
}

/** A blank slip drops in whenever `votes` changes. */
export function BallotBox({ votes }: { votes: number }) {
  return (
    <Picture class="ballot-box">
      <path d="M18 56l10-16h64l10 16z" fill="#fbd3f1" />
      <path d="M42 48h36" stroke-width="5" />
      {votes > 0 && (
        // An inner svg clips, so the slip vanishes at the slot.
        <svg key={votes} width="120" height="48" aria-hidden="true">
          <g class="slip">
            <rect x="45" y="14" width="30" height="42" rx="3" fill={PAPER} stroke-width="3" />
            <path d="M54 27a6 6 0 119 5q-3 2-3 4M60 42v.1" stroke-width="3.5" />
          </g>
        </svg>
      )}
      <path d="M18 56h84v50q0 8-8 8H26q-8 0-8-8z" fill="#f5a3e0" />
      <path d="M52 82v-6a8 8 0 0116 0v6" />
      <rect x="46" y="82" width="28" height="21" rx="4" fill={GOLD} />
      <path d="M60 90v5" />
    </Picture>
  );
}

export function CrystalBall() {
  return (
    <Picture class="crystal-ball">
      <circle cx="60" cy="54" r="44" fill="#cdb8ff" />
      <path d="M30 46a31 31 0 0118-21" stroke={PAPER} stroke-width="6" />
      <path d="M64 32q3 19 20 22-17 3-20 22-3-19-20-22 17-3 20-22z" fill={PAPER} stroke-width="3" />
      <path d="M34 90q26 14 52 0l10 24H24z" fill={GOLD} />
    </Picture>
  );
}
