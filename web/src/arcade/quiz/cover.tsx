import { STAR } from "./reward";

const TILES = [
  { x: 160, y: 30, fill: "#ffd95e", mark: "M22 21h22" },
  { x: 232, y: 30, fill: "#d4c2ff", mark: "M18 21h30" },
  { x: 160, y: 86, fill: "#ffbf94", mark: "M19 21h28" },
  { x: 232, y: 86, fill: "#4fd68a", mark: "M21 22l9 9 15-19" },
];

export function Art() {
  return (
    <>
      <g transform="rotate(-7 80 80)">
        <path
          d="M44 24h72q20 0 20 20v58q0 20-20 20H78l-26 20 4-20H44q-20 0-20-20V44q0-20 20-20z"
          fill="#2b1b3d"
        />
        <path d="M62 58c0-22 37-22 37 0 0 14-19 12-19 27m0 19v.1" stroke="#fffdf8" stroke-width="13" />
      </g>
      {TILES.map(({ x, y, fill, mark }) => (
        <g key={fill} transform={`rotate(4 230 80) translate(${x - 6} ${y})`}>
          <rect y="5" width="64" height="42" rx="11" fill="#2b1b3d" />
          <rect width="64" height="42" rx="11" fill={fill} />
          <path d={mark} stroke-width="6" />
        </g>
      ))}
      <path d={STAR} transform="translate(280 62) rotate(16) scale(.8)" fill="#ffc83d" />
      <path d={STAR} transform="translate(204 128) rotate(-14) scale(.62)" fill="#ffc83d" stroke-width="5" />
    </>
  );
}
