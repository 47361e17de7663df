export type Mood = "calm" | "worried" | "sad" | "happy";

const FUR = "#d9955a";
const PALE = "#ffe6c2";
const INK = "#2b1b3d";

const MOUTHS: Record<Mood, string> = {
  calm: "M-4 14q4 3 8 0",
  worried: "M-4 15h8",
  sad: "M-4 16q4-4 8 0",
  happy: "M-5 13q5 8 10 0z",
};

function Limb({ x, y, turn }: { x: number; y: number; turn: number }) {
  return (
    <g transform={`translate(${x} ${y}) rotate(${turn})`}>
      <rect x="-8" y="-6" width="16" height="36" rx="8" fill={FUR} />
      <circle class="detail" cy="22" r="4" fill={PALE} stroke="none" />
    </g>
  );
}

function Body() {
  return (
    <>
      <ellipse cy="47" rx="22" ry="27" fill={FUR} />
      <g class="detail">
        <ellipse cy="51" rx="13" ry="16" fill={PALE} stroke="none" />
        <path d="M0 44v15m-3-11h6m-6 7h6" stroke-width="1.4" />
      </g>
    </>
  );
}

function Head({ mood }: { mood: Mood }) {
  return (
    <>
      <path d="M-23-8a10 10 0 1 1 13-13M23-8a10 10 0 1 0-13-13" fill={FUR} />
      <ellipse rx="26" ry="23" fill={FUR} />
      <g class="detail" stroke-width="2">
        <path d="M-20.5-18.5h.1M20.5-18.5h.1" stroke={PALE} stroke-width="7" />
        <ellipse cy="10" rx="12" ry="10" fill={PALE} stroke="none" />
        <ellipse cy="6.5" rx="3.5" ry="2" fill={INK} />
        <path d={MOUTHS[mood]} fill={mood === "happy" ? "#f0533a" : "none"} />
        {mood === "happy" ? (
          <path d="M-15-3q4-6 8 0m14 0q4-6 8 0" />
        ) : (
          <path d="M-11-4v1m22-1v1" stroke-width="5.5" />
        )}
        {(mood === "worried" || mood === "sad") && <path d="M-16-9l8-4m24 4l-8-4" />}
        {mood === "sad" && <path d="M17 1q-6 9 0 9t0-9" fill="#9fdcff" stroke-width="1.4" />}
        <path d="M0 25l-11-5v11zl11-5v11z" fill="#f0533a" />
      </g>
    </>
  );
}

/** Around the middle of its head. Pieces past the first `pieces` have the class `missing`. */
export function Teddy({ pieces, mood }: { pieces: number; mood: Mood }) {
  const arms = mood === "happy" ? 122 : 48;
  const classOf = (miss: number) => (miss <= pieces ? "piece" : "missing");
  return (
    <g fill="none" stroke={INK} stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
      <g class={classOf(5)}>
        <Limb x={-11} y={68} turn={18} />
      </g>
      <g class={classOf(6)}>
        <Limb x={11} y={68} turn={-18} />
      </g>
      <g class={classOf(3)}>
        <Limb x={-18} y={33} turn={arms} />
      </g>
      <g class={classOf(4)}>
        <Limb x={18} y={33} turn={-arms} />
      </g>
      <g class={classOf(2)}>
        <Body />
      </g>
      <g class={classOf(1)}>
        <Head mood={mood} />
      </g>
    </g>
  );
}
