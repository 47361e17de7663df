import { DigitShape } from "./digit";

/** Row by row, with 0 for a blank. */
const GIVENS = [1, 0, 0, 4, 0, 4, 0, 0, 0, 0, 2, 0, 2, 0, 0, 3];

export function Art() {
  return (
    <>
      <g transform="rotate(5 160 80)">
        <rect x="96" y="20" width="128" height="128" rx="14" fill="#2b1b3d" />
        <rect x="96" y="15" width="128" height="128" rx="14" fill="#fffdf8" />
        <path d="M129 17v124M191 17v124M98 48h124M98 110h124" stroke="#d9cdf7" stroke-width="2" />
        <path d="M160 15v128M96 79h128" />
        {GIVENS.map((digit, cell) => {
          const place = `translate(${99 + (cell % 4) * 31} ${18 + Math.floor(cell / 4) * 31}) scale(.29)`;
          return (
            digit > 0 && (
              <g key={place} transform={place} stroke-width="7">
                <DigitShape digit={digit} isGiven />
              </g>
            )
          );
        })}
      </g>
      <g transform="translate(10 40) rotate(-14) scale(.72)" stroke-width="5">
        <DigitShape digit={3} />
      </g>
      <g transform="translate(244 66) rotate(12) scale(.72)" stroke-width="5">
        <DigitShape digit={2} />
      </g>
      <path
        d="M270 22l4 11 11 4-11 4-4 11-4-11-11-4 11-4zM52 116l3 8 8 3-8 3-3 8-3-8-8-3 8-3z"
        fill="#fffdf8"
        stroke-width="3"
      />
    </>
  );
}
