import { BombShape, FlagShape } from "./art";

const DIGITS = [
  { path: "M98 45l7-5v24", color: "#1b55c2" },
  { path: "M56 87l7-5v24", color: "#1b55c2" },
  { path: "M95 88q8-11 15-2 3 6-15 20h17", color: "#13683f" },
];

export function Art() {
  return (
    <>
      <g transform="rotate(-6 104 90) translate(0 -16)">
        <rect x="40" y="36" width="126" height="126" rx="14" fill="#2b1b3d" />
        <rect x="40" y="31" width="126" height="126" rx="14" fill="#5fbf55" />
        <path d="M40 115V45q0-14 14-14h70v84z" fill="#fff4dc" />
        <path d="M82 31v126M124 31v126M40 73h126M40 115h126" stroke-width="3" />
        {DIGITS.map(({ path, color }) => (
          <path key={path} d={path} stroke={color} stroke-width="5" />
        ))}
        <g transform="translate(121 67) scale(.5)" stroke-width="6">
          <FlagShape />
        </g>
      </g>
      <g transform="translate(176 10) scale(1.4)" stroke-width="3">
        <BombShape />
      </g>
    </>
  );
}
