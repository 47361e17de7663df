import "./seer.css";
import type { Mood } from "./orb";

/** Shut eyes. In any other mood they are open. */
const LIDS: Partial<Record<Mood, string>> = {
  yes: "M62 84q14-18 28 0M110 84q14-18 28 0",
  no: "M62 76l26 7-24 8M138 76l-26 7 24 8",
  thinking: "M62 80q14 12 28 0M110 80q14 12 28 0",
};

/** The owl who knows the secret. It stands behind the crystal ball, and nods, shakes or tilts its head. */
export function Seer({ mood }: { mood: Mood }) {
  return (
    <svg class={`owl mood-${mood}`} viewBox="0 0 200 200" aria-hidden="true">
      <path d="M50 104Q16 150 26 204h148q10-54-24-100z" fill="#9a6bd8" />
      <path d="M72 122q-16 40-6 82h68q10-42-6-82z" fill="#f3dcb4" />
      <path d="M82 148q6 8 12 0M106 148q6 8 12 0M94 168q6 8 12 0M80 186q6 8 12 0M108 186q6 8 12 0" />
      <path class="wing" d="M150 122q34 4 52-22 4 58-44 72z" fill="#b98a5a" />
      <g class="head">
        <path d="M40 80q0-44 60-44t60 44q0 48-60 48T40 80z" fill="#b98a5a" />
        <path d="M100 68C70 40 42 68 52 94q12 24 48 16 36 8 48-16C158 68 130 40 100 68z" fill="#fff4e4" />
        {LIDS[mood] ? (
          <path d={LIDS[mood]} stroke-width="5" />
        ) : (
          <g class="eyes">
            <path d="M76 68a14 14 0 10.1 0zM124 68a14 14 0 10.1 0z" fill="#ffc83d" stroke-width="3" />
            <path d="M80 83v.1M128 83v.1" stroke-width="14" />
            <path d="M83 80v.1M131 80v.1" stroke="#fff" />
          </g>
        )}
        <path d="M91 94q9-7 18 0l-9 17z" fill="#ff8a3d" stroke-width="3" />
        <path d="M58 46Q78 8 116 3l22 12-16 3q12 12 20 28z" fill="#5a6fe0" />
        <path d="M32 56q68-34 136 0-68-12-136 0z" fill="#5a6fe0" />
        <path d="M100 16l3 7 7 3-7 3-3 7-3-7-7-3 7-3zM139 11a5 5 0 10.1 0z" fill="#ffc83d" stroke="none" />
      </g>
    </svg>
  );
}
