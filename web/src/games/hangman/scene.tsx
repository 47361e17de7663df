import type { View } from "../../generated/hangman";
import { type Mood, Teddy } from "./teddy";

const WOOD = "#b9773f";
const CLOUD = "M0 0a11 11 0 0 1 4-21a15 15 0 0 1 28-4a13 13 0 1 1 6 25z";

function moodOf({ stage, misses, last_miss }: View): Mood {
  if (stage === "found") return "happy";
  if (misses === last_miss) return "sad";
  return 2 * misses >= last_miss ? "worried" : "calm";
}

function Flower({ x, y, color }: { x: number; y: number; color: string }) {
  return (
    <g transform={`translate(${x} ${y})`} stroke-width="2">
      <path d="M0 0v-12" />
      <path d="M-6-23l3 3 3-4 3 4 3-3v5a6 6 0 0 1-12 0z" fill={color} />
    </g>
  );
}

/** The teddy hangs by a clothes peg. The status and the hearts say all that this shows. */
export function Scene({ view }: { view: View }) {
  const isFree = view.stage === "found";
  return (
    <svg class="scene" viewBox="0 0 260 200" preserveAspectRatio="xMidYMax meet" aria-hidden="true">
      <circle class="sun" cx="240" cy="46" r="19" />
      <g class="clouds">
        <path d={CLOUD} transform="translate(-14 72)" />
        <path d={CLOUD} transform="translate(222 76) scale(.8)" />
        <path d={CLOUD} transform="translate(-130 40) scale(.7)" />
        <path d={CLOUD} transform="translate(340 50)" />
      </g>
      <path
        class="hills"
        d="M-900 200v-30h600q100-70 200-10q90-60 190 5q130-75 250-10q120-40 220 15h600v30z"
      />
      <g fill="none" stroke="#2b1b3d" stroke-width="3" stroke-linecap="round" stroke-linejoin="round">
        <path d="M66 56l38-38h14l-52 52z" fill={WOOD} />
        <rect x="54" y="2" width="15" height="190" rx="4" fill="#d79a5b" />
        <rect x="42" y="8" width="140" height="14" rx="4" fill="#d79a5b" />
        <path d="M61 84v26m2 22v18M86 15h30m12 0h12" stroke={WOOD} stroke-width="2" />
        <path d="M61.5 15h.1" stroke-width="5" />
        <path class="lawn" d="M-900 204v-15h820q210-18 420 0h820v15z" />
        <Flower x={22} y={186} color="#ff9ec7" />
        <Flower x={92} y={188} color="#ffc83d" />
        <Flower x={238} y={188} color="#f0533a" />
        <g key={view.misses} class={view.misses && !isFree ? "swinging" : ""}>
          {!isFree && (
            <g transform="translate(164 72)">
              <Teddy pieces={view.misses} mood={moodOf(view)} />
            </g>
          )}
          <path d="M164 22v16" />
          <path d="M158 34h12l-2 22h-8zM164 46v10" fill="#ffc83d" stroke-width="2.4" />
        </g>
      </g>
      {isFree && (
        <g class="free">
          <g transform="translate(164 92)">
            <Teddy pieces={view.last_miss} mood="happy" />
          </g>
        </g>
      )}
    </svg>
  );
}
