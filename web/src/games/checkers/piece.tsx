import type { Piece } from "../../generated/checkers";

const LOOKS = [
  { face: "#46325f", rim: "#35234b", groove: "#8872a8", heading: "M39 50l11-11 11 11" },
  { face: "#fffdf8", rim: "#e3d0b0", groove: "#bfa47c", heading: "M39 40l11 11 11-11" },
] as const;

/** A piece in a box of 100 by 100. A man's arrow shows the way that it goes. */
export function PieceShape({ seat, king }: Piece) {
  const { face, rim, groove, heading } = LOOKS[seat ? 1 : 0];
  return (
    <g fill="none" stroke="#2b1b3d" stroke-width="4" stroke-linecap="round" stroke-linejoin="round">
      <path d="M13 45v11a37 34 0 0074 0V45" fill={rim} />
      <ellipse cx="50" cy="45" rx="37" ry="34" fill={face} />
      <ellipse cx="50" cy="45" rx="28" ry="25" stroke={groove} stroke-width="2.5" />
      {king ? (
        <path class="crown" d="M33 58l-5-26 13 9 9-16 9 16 13-9-5 26z" fill="#ffc83d" stroke-width="3.5" />
      ) : (
        <path d={heading} stroke={groove} stroke-width="7" />
      )}
    </g>
  );
}

export function PieceArt({ piece, class: className }: { piece: Piece; class?: string }) {
  return (
    <svg class={className} viewBox="0 0 100 100" aria-hidden="true">
      <PieceShape {...piece} />
    </svg>
  );
}

/** A piece that has just been taken. At rest nothing of it shows. */
export function Taken({ piece }: { piece: Piece }) {
  return (
    <>
      <svg class="burst" viewBox="0 0 100 100" aria-hidden="true">
        <path d="M50 2l9 27 25-13-13 25 27 9-27 9 13 25-25-13-9 27-9-27-25 13 13-25-27-9 27-9-13-25 25 13z" />
      </svg>
      <PieceArt class="taken" piece={piece} />
    </>
  );
}
