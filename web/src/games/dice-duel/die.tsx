/** By value: which places of a 3x3 grid hold a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const LOOKS = [
  { body: "#fffdf8", pip: "#2b1b3d" },
  { body: "#e8385a", pip: "#fffdf8" },
];

/** One face of a seat's die, 100 units across. */
export function FaceArt({ value, seat }: { value: number; seat: number }) {
  const { body, pip } = LOOKS[seat] ?? {};
  return (
    <>
      <rect x="2.5" y="2.5" width="95" height="95" rx="19" fill={body} stroke="#2b1b3d" stroke-width="5" />
      {PIPS[value]?.map((place) => (
        <circle
          key={place}
          cx={27 + 23 * (place % 3)}
          cy={27 + 23 * Math.floor(place / 3)}
          r={value === 1 ? 13 : 9}
          fill={pip}
          stroke="none"
        />
      ))}
    </>
  );
}

export function Face({ value, seat }: { value: number; seat: number }) {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <FaceArt value={value} seat={seat} />
    </svg>
  );
}

/** Front, back, right, left, top and bottom. Opposite faces add up to seven. */
function facesAround(value: number): number[] {
  const others = [1, 2, 3].filter((low) => low !== value && low !== 7 - value);
  return [value, ...others].flatMap((face) => [face, 7 - face]);
}

interface DieProps {
  value: number;
  seat: number;
  /** Any number: it decides the slant at which the die comes to rest. */
  scatter: number;
  tumbles: boolean;
}

/** A cube while it tumbles, and a flat face at rest. */
export function Die({ value, seat, scatter, tumbles }: DieProps) {
  return (
    <div class={`die ${tumbles ? "tumbling" : ""}`} style={{ "--slant": `${((scatter * 11) % 29) - 14}deg` }}>
      <div class="cube">
        {(tumbles ? facesAround(value) : [value]).map((face) => (
          <div key={face}>
            <Face value={face} seat={seat} />
          </div>
        ))}
      </div>
    </div>
  );
}
