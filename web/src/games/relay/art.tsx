const INK = "#2b1b3d";
const PAPER = "#fffdf8";

/** A pencil that runs with a page for a baton, in a box of 130x130. */
export function Runner() {
  return (
    <g
      class="runner"
      fill="none"
      stroke={INK}
      stroke-width="4"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <path class="leg" d="M54 92l17 13-4 18h11" />
      <path class="leg back" d="M50 92l-10 19-19-3-3 9" />
      <path d="M46 62l-19-3-7 15" />
      <g transform="rotate(12 56 66)">
        <path d="M39 34h34v48H39z" fill="#ff8a66" />
        <path d="M39 82v6q0 9 9 9h16q9 0 9-9v-6z" fill="#ff9fcf" />
        <path d="M39 77h34v7H39z" fill="#d5d0de" />
        <path d="M39 34L56 4l17 30q-6 6-11 0-6 6-12 0-5 6-11 0z" fill="#ffe3bd" />
        <path d="M51 14l5-10 5 10z" fill={INK} />
        <path d="M54 48v5M65 48v5" />
        <path d="M51 61h16q-1 9-8 9t-8-9z" fill={PAPER} stroke-width="3" />
      </g>
      <g transform="rotate(14 108 48)">
        <path d="M93 27h22l9 9v30H93z" fill={PAPER} />
        <path d="M101 45q4-7 7 0t8 0M101 55h14" stroke="#2f86f6" stroke-width="3" />
      </g>
      <path d="M74 68l13 5 9-11" />
    </g>
  );
}

/** Its point is at the origin. */
function PencilShape() {
  return (
    <g transform="rotate(35)" stroke={INK} stroke-width="2.5" stroke-linejoin="round">
      <path d="M-6-13v-24H6v24z" fill="#ff8a66" />
      <path d="M-6-37v-4q0-4 4-4h4q4 0 4 4v4z" fill="#ff9fcf" />
      <path d="M-6-13L0 0l6-13z" fill="#ffe3bd" />
    </g>
  );
}

export function Pencil() {
  return (
    <svg viewBox="-3 -44 36 47" aria-hidden="true">
      <PencilShape />
    </svg>
  );
}

/** Somebody is at work. It is the same for everyone, and gives nothing away. */
export function Scribble() {
  return (
    <svg class="scribble" viewBox="0 0 100 60" aria-hidden="true">
      <path d="M12 50q7-16 14-4t14 0 14 0 14 2" pathLength="1" />
      <g class="hand">
        <PencilShape />
      </g>
    </svg>
  );
}

export function Arrow() {
  return (
    <svg class="arrow" viewBox="0 0 60 40" aria-hidden="true">
      <path d="M4 26q14 6 22-6t-4-11q-6 4 1 13t32-1M45 13l11 7-7 11" pathLength="1" />
    </svg>
  );
}
