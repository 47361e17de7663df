import type { Face } from "../../generated/coin-flip";

const METALS = {
  heads: { rim: "#ffb627", field: "#ffdb6e", relief: "#fff6d6" },
  tails: { rim: "#f59a3c", field: "#c9622a", relief: "#fff6d6" },
};

/** One face of the coin, 100 units across. The two differ in lightness as well as in picture. */
export function FaceArt({ face }: { face: Face }) {
  const { rim, field, relief } = METALS[face];
  return (
    <g stroke="#2b1b3d" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
      <circle cx="50" cy="50" r="48.5" fill={rim} stroke-width="3" />
      <circle cx="50" cy="50" r="43.5" fill="none" stroke="#fff6d6" stroke-dasharray="0 5.255" />
      <circle cx="50" cy="50" r="39" fill={field} />
      <g fill={relief}>{face === "heads" ? <Monarch /> : <Eagle />}</g>
    </g>
  );
}

function Monarch() {
  return (
    <>
      <path d="M37 35h25q2 5 2 10l6 10-6 2v8q-1 6-10 5v4q7 2 9 7-15 6-30-2 7-5 7-15z" />
      <path d="M36 34q-7 12-4 22-5 4-2 9t11 1q6-4 5-13 6-6 5-19z" fill="#f59a3c" />
      <path d="M36 36l-3-15 9 6 6-10 7 10 9-6-1 15z" fill="#f0533a" />
      <path d="M57 61q3 2 7 1" fill="none" />
      <circle cx="57.5" cy="46" r="1.2" fill="#2b1b3d" />
    </>
  );
}

function Eagle() {
  const wing = "M45 46Q31 43 25 28q-7 9-1 16h-6q1 8 10 9l-5 3q6 6 13 3l-1 4q6 1 10-3z";
  return (
    <>
      <path d={wing} />
      <path d={wing} transform="matrix(-1 0 0 1 100 0)" />
      <path d="M46 64l-8 14 7-1 5 6 5-6 7 1-8-14z" />
      <path d="M44 32q0-9 8-9 6 0 6 6l-2 8q9 17-6 33-14-15-6-31z" />
      <path d="M57 26q9 0 8 9-3-3-9-2z" fill="#ffc83d" />
      <path d="M46 48l4 3 4-3M46 55l4 3 4-3" fill="none" />
      <circle cx="52" cy="29" r="0.6" fill="#2b1b3d" />
    </>
  );
}

export function FaceIcon({ face }: { face: Face }) {
  return (
    <svg class={face} viewBox="0 0 100 100" aria-hidden="true">
      <FaceArt face={face} />
    </svg>
  );
}
