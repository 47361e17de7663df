/** Drawn, so that they look the same on every device. Each fits a 100x100 square. */
const STROKES = [
  "M40 38l13-10v44",
  "M36 39c2-15 28-15 28 1 0 11-16 19-28 32h29",
  "M37 35c7-12 26-8 25 3 0 7-6 10-13 11 9 0 15 4 15 11 0 14-22 16-28 5",
  "M57 72V28L33 60h35",
];
const COLORS = ["#ff9d80", "#ffd45e", "#7fe0b0", "#8ec2ff"];

/** A given is a square tile, riveted down. The player's own digit is a round token. */
export function DigitShape({ digit, isGiven }: { digit: number; isGiven?: boolean }) {
  const fill = COLORS[digit - 1];
  return (
    <>
      {isGiven ? (
        <>
          <rect x="9" y="9" width="82" height="82" rx="12" fill={fill} />
          <path d="M20 20h.1M80 20h.1M20 80h.1M80 80h.1" stroke-width="6" />
        </>
      ) : (
        <>
          <circle cx="50" cy="54" r="37" fill="#2b1b3d" />
          <circle cx="50" cy="49" r="37" fill={fill} />
        </>
      )}
      <path d={STROKES[digit - 1]} stroke-width="9" />
    </>
  );
}

export function Digit(props: { digit: number; isGiven?: boolean }) {
  return (
    <svg class="digit" viewBox="0 0 100 100" aria-hidden="true">
      <DigitShape {...props} />
    </svg>
  );
}
