/** Shapes on a 100x100 square, for the board and the cover. They take their outline from outside. */

export const BombShape = () => (
  <>
    <path d="M64 28q4-14 16-10" />
    <path d="M55 26l16 11-6 9-17-11z" fill="#8d7fa6" />
    <circle cx="46" cy="58" r="27" fill="#43315c" />
    <path d="M30 55q2-10 11-13" stroke="#fffdf8" />
    <path d="M82 5l3 8 9 1-6 6 2 9-8-5-8 4 2-8-6-6 9-1z" fill="#ffc83d" stroke-width="3" />
  </>
);

export const FlagShape = () => (
  <>
    <path d="M24 84q14-14 30 0z" fill="#a9713f" />
    <path d="M39 16v60" />
    <path d="M39 17l42 18-42 19z" fill="#f0533a" />
  </>
);

export const StarShape = () => (
  <path d="M50 16l10 22 24 3-18 17 5 24-21-12-21 12 5-24-18-17 24-3z" fill="#ffc83d" />
);

export const SpadeShape = () => (
  <>
    <path d="M46 54l26-26M64 16l20 20" stroke-width="10" />
    <path d="M34 42l24 24Q40 92 12 88 8 60 34 42z" fill="#d9d3e6" />
  </>
);

export const BlastShape = () => (
  <>
    <path
      d="M50 2l9 24 21-15-5 25 23 3-19 16 16 20-25-3-2 25-17-20-17 19-3-25-26 1 17-19L3 37l24-3-5-23 20 14z"
      fill="#ff7a3d"
      stroke-width="2.5"
    />
    <path d="M50 26l6 14 15-3-8 13 10 12-16-1-6 15-7-15-16 1 10-12-8-13 15 3z" fill="#ffe08a" stroke="none" />
  </>
);

export const CrossShape = () => <path d="M22 22l56 56M78 22L22 78" stroke-width="9" />;
