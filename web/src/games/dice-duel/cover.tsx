import { FaceArt } from "./die";

const DICE = [
  { seat: 0, value: 3, transform: "translate(22 88) rotate(-20) scale(.56)" },
  { seat: 0, value: 6, transform: "translate(84 24) rotate(12) scale(.66)" },
  { seat: 1, value: 5, transform: "translate(168 76) rotate(-14) scale(.66)" },
  { seat: 1, value: 2, transform: "translate(250 24) rotate(20) scale(.52)" },
];

export function Art() {
  return (
    <>
      <path d="M30 38q14-12 34-12M42 54q8-7 20-7M290 116q-12 14-32 16M278 102q-8 8-19 9" />
      {DICE.map(({ seat, value, transform }) => (
        <g key={value} transform={transform}>
          <rect y="8" width="100" height="100" rx="21" fill="#2b1b3d" stroke="none" />
          <FaceArt seat={seat} value={value} />
        </g>
      ))}
      <path
        d="M186 16l5 13 13 5-13 5-5 13-5-13-13-5 13-5zM132 116l3 8 8 3-8 3-3 8-3-8-8-3 8-3z"
        fill="#ffc83d"
        stroke-width="3"
      />
    </>
  );
}
