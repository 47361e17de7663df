const LEAF = "#5fc75a";

interface Drawing {
  body: string;
  color: string;
  /** A stalk or leaves, drawn over the body. */
  top?: string;
  /** Thin lines on the skin. */
  marks?: string;
}

const ball = (radius: number) => `M50 ${58 - radius}a${radius} ${radius} 0 10.1 0z`;
const SPRIG = "M50 28q0-10-4-16M51 21q6-15 22-10-5 15-22 10z";

/** From 2 to 2048: two of a kind grow into the next. */
const FRUITS: Drawing[] = [
  { body: ball(27), color: "#8f9dff", top: "M40 33l-3-9 9 3 4-7 4 7 9-3-3 9q-10 5-20 0z" },
  {
    body: "M50 36C14 20 10 88 50 88S86 20 50 36z",
    color: "#ff5d73",
    top: "M50 38q0-20 12-29M62 9q14-4 22 10-16 4-22-10z",
  },
  {
    body: "M50 28C2 18 18 80 50 93 82 80 98 18 50 28z",
    color: "#ff7a85",
    top: "M50 38l-9-5-13 2 6-10-5-9 14 3 7-10 7 10 14-3-5 9 6 10-13-2z",
    marks: "M28 46v3M72 46v3M50 80v3M39 75v3M61 75v3",
  },
  { body: "M7 58q2-6 8-8C26 16 74 16 85 50q6 2 8 8-2 6-8 8C74 98 26 98 15 66q-6-2-8-8z", color: "#ffe14d" },
  { body: ball(35), color: "#ffa033", top: SPRIG, marks: "M72 42v.1M77 50v.1M68 78v.1" },
  { body: "M50 29C4 6 4 92 38 93q12-5 24 0C96 92 96 6 50 29z", color: "#9be060", top: SPRIG },
  {
    body: "M50 16c-19 0-14 20-24 32C4 76 24 95 50 95s46-19 24-47C64 36 69 16 50 16z",
    color: "#e3e866",
    top: "M50 20q0-8-4-14M51 14q8-13 22-7-6 13-22 7z",
  },
  {
    body: "M50 26C2 6 0 82 50 95 100 82 98 6 50 26z",
    color: "#ffb09a",
    top: SPRIG,
    marks: "M50 28q7 7 6 15",
  },
  {
    body: "M50 30c-42 0-42 66 0 66s42-66 0-66z",
    color: "#ffc83d",
    top: "M38 34L24 14l17 6 9-17 9 17 17-6-14 20q-12 4-24 0z",
    marks: "M30 44l5-5 5 5 5-5 5 5 5-5 5 5 5-5 5 5M30 80l5 5 5-5 5 5 5-5 5 5 5-5 5 5 5-5",
  },
  {
    body: "M50 20C-8 20-8 94 50 94s58-74 0-74z",
    color: "#5fd68a",
    marks: "M34 24Q8 56 30 88M66 24q26 32 4 64M50 21v20M50 78v15",
  },
  { body: "M50 6l15 27 30 6-21 23 4 31-28-13-28 13 4-31L5 39l30-6z", color: "#ffd83d" },
];

export const TILE_VALUES = FRUITS.map((_, place) => 2 << place);

/** The fruit of a tile, 100 units across. Beyond 2048 it stays the star. */
export function FruitArt({ value, isSad }: { value: number; isSad?: boolean }) {
  const { body, color, top, marks } = FRUITS[Math.min(Math.log2(value), FRUITS.length) - 1] ?? {};
  return (
    <g fill="none" stroke="#2b1b3d" stroke-width="4.5" stroke-linecap="round" stroke-linejoin="round">
      <path d={body} fill={color} />
      <path d={marks} stroke-width="3" opacity=".45" />
      <path d={top} fill={LEAF} stroke-width="4" />
      <path d="M39 54v3M61 54v3" stroke-width="6.5" />
      <path d={isSad ? "M44 69q6-6 12 0" : "M44 64q6 7 12 0"} stroke-width="3.5" />
    </g>
  );
}

export function Fruit(props: { value: number; isSad?: boolean }) {
  return (
    <svg class="fruit" viewBox="0 0 100 100" aria-hidden="true">
      <FruitArt {...props} />
    </svg>
  );
}
