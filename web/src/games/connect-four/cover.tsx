import { Disc } from "./disc";

/** Red is about to finish a diagonal in the last column. */
const ROWS = ["..10.", ".1001", "10110"];

export function Art() {
  const holes = ROWS.flatMap((row, y) =>
    [...row].map((seat, x) => ({ seat, x: 88 + 36 * x, y: 68 + 36 * y })),
  );
  return (
    <>
      <g transform="rotate(-6 160 100)">
        <rect x="63" y="44" width="194" height="140" rx="16" fill="#2f6fe4" />
        {holes.map(({ seat, x, y }) => (
          <g key={`${x} ${y}`} transform={`translate(${x} ${y}) scale(0.34)`}>
            {seat === "." ? <circle r="42" fill="#fffdf8" stroke-width="8" /> : <Disc seat={Number(seat)} />}
          </g>
        ))}
      </g>
      <g transform="translate(231 23) rotate(14) scale(0.42)">
        <Disc seat={0} />
      </g>
      <path d="M259 12l9-5M262 25h11" stroke-width="3" />
      <g transform="translate(32 62) rotate(-18) scale(0.42)">
        <Disc seat={1} />
      </g>
      <path
        d="M290 84l4 11 11 4-11 4-4 11-4-11-11-4 11-4zM34 112l3 8 8 3-8 3-3 8-3-8-8-3 8-3z"
        fill="#fffdf8"
        stroke-width="3"
      />
    </>
  );
}
