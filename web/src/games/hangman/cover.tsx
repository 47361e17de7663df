import { Teddy } from "./teddy";

const LETTERS = [
  "M-8-10H8M0-10v20",
  "",
  "M-7-10v20h3a10 10 0 0 0 0-20z",
  "M-7-10v20h3a10 10 0 0 0 0-20z",
  "",
];

export function Art() {
  return (
    <>
      <path d="M-400 138h400q160-16 320 0h400v40H-400z" fill="#7fcf6a" />
      <rect x="14" y="8" width="12" height="128" rx="4" fill="#d79a5b" />
      <rect x="6" y="12" width="84" height="11" rx="4" fill="#d79a5b" />
      <path d="M70 23v12" />
      <g transform="translate(70 54) rotate(-5) scale(.72)">
        <Teddy pieces={6} mood="calm" />
      </g>
      <path d="M66 29h8l-1 12h-6z" fill="#ffc83d" stroke-width="2.5" />
      {LETTERS.map((letter, place) => (
        <g
          key={place}
          transform={`translate(${132 + 41 * place} ${place % 2 ? 78 : 72}) rotate(${place % 2 ? 5 : -5})`}
        >
          <rect x="-17" y="-22" width="34" height="44" rx="8" fill={letter ? "#fffdf8" : "#5f47a1"} />
          <path d={letter || "M-7 11H7"} stroke={letter ? undefined : "#fffdf8"} stroke-width="5" />
        </g>
      ))}
    </>
  );
}
