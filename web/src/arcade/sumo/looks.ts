/** The blobs as outlines, for the canvas and for SVG alike. A body has a radius of 40. */

const INK = "#2b1b3d";
const CREAM = "#fffdf8";

const disc = (x: number, y: number, across: number, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;

const grid = (gap: number, cell: (x: number, y: number) => string) =>
  Array.from({ length: 49 }, (_, n) =>
    n % 2 ? "" : cell(((n % 7) - 3) * gap, (Math.floor(n / 7) - 3) * gap),
  ).join("");

const ROWS = [-36, -18, 0, 18, 36];

/** Stripes, dots, zigzags and checks. */
const LOOKS = [
  {
    name: "Momo",
    color: "#ff7d6b",
    shade: "#c93a48",
    pattern: ROWS.map((x) => `M${x - 4} -40h8v80h-8z`).join(""),
  },
  { name: "Taro", color: "#b195ff", shade: "#f3ecff", pattern: grid(11, (x, y) => disc(x, y, 4.3)) },
  {
    name: "Yuzu",
    color: "#ffd23d",
    shade: "#e07d12",
    pattern: ROWS.map((y) => `M-40 ${y}${"l10-9 10 9".repeat(4)}v7${"l-10-9-10 9".repeat(4)}z`).join(""),
  },
  {
    name: "Nori",
    color: "#7fe08a",
    shade: "#23935a",
    pattern: grid(13, (x, y) => `M${x - 6.5} ${y - 6.5}h13v13h-13z`),
  },
] as const;

export const lookOf = (seat: number) => LOOKS[seat] ?? LOOKS[0];

export const BODY = disc(0, 0, 40);

export interface Layer {
  d: string;
  fill?: string;
  /** The width of its dark outline. */
  line?: number;
  /** Only what is on the body shows. */
  isClipped?: boolean;
}

export function bodyOf(seat: number): Layer[] {
  const { color, shade, pattern } = lookOf(seat);
  return [
    { d: `${disc(0, -50, 10, 7.5)}M-5-46v9h10v-9z`, fill: INK },
    { d: BODY, fill: color },
    { d: pattern, fill: shade, isClipped: true },
    { d: "M-40 18q40 19 80 0v10q-40 21-80 0zM-7 30h14v12h-14z", fill: INK, isClipped: true },
    { d: BODY, line: 5 },
  ];
}

export const handOf = (seat: number): Layer[] => [{ d: disc(0, 0, 8.5), fill: lookOf(seat).color, line: 4 }];

const EYES = { d: disc(-9, -7, 3.4, 4.6) + disc(9, -7, 3.4, 4.6), fill: INK };
const FROWN = { d: "M-15-16l10 4M15-16l-10 4", line: 3.2 };
const onFace = (...features: Layer[]): Layer[] => [
  { d: disc(0, -4, 23, 19), fill: "#fff1dc", line: 2.5 },
  { d: disc(-16, 2, 4, 2.8) + disc(16, 2, 4, 2.8), fill: "#ff9fb2" },
  ...features,
];

export const FACES = {
  calm: onFace(EYES, { d: "M-5 3q5 5 10 0", line: 3 }),
  blink: onFace({ d: "M-13-6h8M5-6h8M-5 3q5 5 10 0", line: 3 }),
  keen: onFace(EYES, FROWN, { d: "M-5 6q6 1 10-2", line: 3 }),
  fierce: onFace(EYES, FROWN, { d: "M-9 2h18v8h-18zM-3 2v8M3 2v8", fill: CREAM, line: 2.2 }),
  hurt: onFace({ d: "M-14-12l8 5-8 4M14-12l-8 5 8 4M-7 7l4-3 3 3 4-3 3 3", line: 3 }),
  scared: onFace(
    { d: disc(-9, -9, 7.5) + disc(9, -9, 7.5), fill: CREAM, line: 2.2 },
    { d: disc(-9, -9, 2.2) + disc(9, -9, 2.2) + disc(0, 7, 4.5, 6), fill: INK },
  ),
  glad: onFace(
    { d: "M-14-6q5-8 9 0M5-6q4-8 9 0", line: 3 },
    { d: "M-8 1h16q-1 10-8 10t-8-10z", fill: "#c93a48", line: 2.5 },
  ),
  glum: onFace(EYES, { d: "M-15-13l9-4M15-13l-9-4M-5 8q5-6 10 0", line: 3 }),
};

export type Mood = keyof typeof FACES;
