import { PieceArt } from "./piece";

const STARS =
  "M160 10l4 11 11 4-11 4-4 11-4-11-11-4 11-4zM26 118l3 8 8 3-8 3-3 8-3-8-8-3 8-3zM296 20l3 8 8 3-8 3-3 8-3-8-8-3 8-3z";

export function Art() {
  return (
    <>
      <path d="M148 62l-5 72M175 62l-5 72M126 85h70M123 111h70" stroke="#fffdf8" stroke-width="6" />
      <g transform="translate(12 30) rotate(-10) scale(1.1)">
        <PieceArt seat={0} mood="glad" />
      </g>
      <g transform="translate(208 26) rotate(9) scale(1.1)">
        <PieceArt seat={1} gaze={[-1, 0]} />
      </g>
      <path d={STARS} fill="#ffc83d" stroke-width="3" />
    </>
  );
}
