import { PieceShape } from "./piece";

const DARK_SQUARES = [1, 3, 4, 6, 9, 11, 12, 14]
  .map((cell) => `M${104 + 28 * (cell % 4)} ${22 + 28 * Math.floor(cell / 4)}h28v28h-28z`)
  .join("");

function Placed({ at, seat, king = false }: { at: string; seat: number; king?: boolean }) {
  return (
    <g transform={at}>
      <PieceShape seat={seat} king={king} />
    </g>
  );
}

export function Art() {
  return (
    <>
      <g transform="rotate(-6 160 80)">
        <rect x="95" y="18" width="130" height="130" rx="14" fill="#2b1b3d" />
        <rect x="95" y="13" width="130" height="130" rx="14" fill="#8c3b33" />
        <path d="M104 22h112v112H104z" fill="#ffe9c7" stroke="none" />
        <path d={DARK_SQUARES} fill="#ee8772" stroke="none" />
        <path d="M104 22h112v112H104z" stroke-width="3" />
        <Placed at="translate(131 21) scale(.3)" seat={1} />
        <Placed at="translate(131 77) scale(.3)" seat={1} />
        <Placed at="translate(159 105) scale(.3)" seat={0} />
        <path d="M118 120q-4-48 36-58" stroke-width="3" stroke-dasharray="1 7" />
        <Placed at="translate(155 40) scale(.42)" seat={0} />
      </g>
      <Placed at="translate(8 34) rotate(-12) scale(.72)" seat={0} king />
      <Placed at="translate(246 66) rotate(12) scale(.72)" seat={1} king />
      <path
        d="M270 22l4 11 11 4-11 4-4 11-4-11-11-4 11-4zM52 114l3 8 8 3-8 3-3 8-3-8-8-3 8-3z"
        fill="#ffc83d"
        stroke-width="3"
      />
    </>
  );
}
