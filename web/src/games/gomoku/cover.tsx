import { StoneShape } from "./stone";

const GAP = 26;
/** Column, row and seat. Crosses have five on a diagonal. */
const STONES = [
  [1, 4, 0],
  [2, 3, 0],
  [3, 2, 0],
  [4, 1, 0],
  [5, 0, 0],
  [1, 1, 0],
  [2, 1, 1],
  [2, 2, 1],
  [4, 2, 1],
  [4, 3, 1],
  [5, 3, 1],
] as const;

export function Art() {
  return (
    <>
      <g transform="rotate(5 160 80)">
        <rect x="64" y="14" width="192" height="140" rx="16" fill="#2b1b3d" />
        <rect x="64" y="9" width="192" height="140" rx="16" fill="#fde3b4" />
        <path
          d="M82 27h156v104H82zM82 53h156M82 79h156M82 105h156M108 27v104M134 27v104M160 27v104M186 27v104M212 27v104"
          stroke="#a9713a"
          stroke-width="1.5"
        />
        <path d="M108 131L212 27" stroke-width="32" />
        <path d="M108 131L212 27" stroke="#ffe45c" stroke-width="28" />
        {STONES.map(([column, row, seat]) => (
          <g
            key={`${column} ${row}`}
            transform={`translate(${70 + GAP * column} ${15 + GAP * row}) scale(.24)`}
          >
            <StoneShape seat={seat} />
          </g>
        ))}
      </g>
      <g transform="translate(12 34) scale(.42)">
        <StoneShape seat={0} />
      </g>
      <g transform="translate(266 88) scale(.42)">
        <StoneShape seat={1} />
      </g>
      <path
        d="M286 30l4 11 11 4-11 4-4 11-4-11-11-4 11-4zM32 104l3 8 8 3-8 3-3 8-3-8-8-3 8-3z"
        fill="#fffdf8"
        stroke-width="3"
      />
    </>
  );
}
