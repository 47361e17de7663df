export type Mood = "calm" | "glad" | "sad" | "asleep";

const SHAPES = [
  { body: "M26 26L74 74M74 26L26 74", gleam: "M21 25l3-4M69 25l4-4", width: 27, color: "#ff7a5c" },
  { body: "M50 19a31 31 0 10.1 0z", gleam: "M22 36a31 31 0 0112-13", width: 17, color: "#6aa9ff" },
];
const MOUTHS: Record<Mood, string> = {
  calm: "M45 57q5 5 10 0",
  glad: "M43 55q7 14 14 0z",
  sad: "M45 61q5-6 10 0",
  asleep: "M47 59h6",
};
const SHUT_EYES: Partial<Record<Mood, string>> = {
  glad: "M37 48q5-8 10 0M53 48q5-8 10 0",
  asleep: "M37 46q5 5 10 0M53 46q5 5 10 0",
};

interface PieceProps {
  seat: number;
  mood?: Mood;
  /** Where it looks, from -1 to 1 across and down. */
  gaze?: [x: number, y: number];
}

/** A cross or a nought with a face, 100 units across. */
export function PieceArt({ seat, mood = "calm", gaze: [x, y] = [0, 0] }: PieceProps) {
  const { body, gleam, width, color } = SHAPES[seat] ?? {};
  return (
    <g fill="none" stroke="#2b1b3d" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round">
      <path d={body} stroke-width={Number(width) + 6} transform="translate(0 3)" />
      <path d={body} stroke-width={Number(width) + 6} />
      <path d={body} stroke={color} stroke-width={width} />
      {seat === 1 && <circle cx="50" cy="50" r="22.5" fill="#fffdf8" stroke-width="3" />}
      <path d={gleam} stroke="#fff" stroke-width="4" opacity=".75" />
      {SHUT_EYES[mood] ? (
        <path d={SHUT_EYES[mood]} />
      ) : (
        <g class="eyes">
          <path d="M42 39a6.5 6.5 0 10.1 0zM58 39a6.5 6.5 0 10.1 0z" fill="#fff" stroke-width="2" />
          <path
            d="M42 45.5v.1M58 45.5v.1"
            stroke-width="6"
            style={{ translate: `${2.4 * x}px ${2.4 * y}px` }}
          />
        </g>
      )}
      <path d={MOUTHS[mood]} fill={mood === "glad" ? "#2b1b3d" : "none"} />
    </g>
  );
}

export function Piece({ isGhost, ...props }: PieceProps & { isGhost?: boolean }) {
  return (
    <svg class={`piece ${isGhost ? "ghost" : (props.mood ?? "")}`} viewBox="0 0 100 100" aria-hidden="true">
      <PieceArt {...props} />
    </svg>
  );
}
