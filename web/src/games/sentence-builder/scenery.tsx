import type { Chapter } from "../../generated/sentence-builder";

/** The picture at the head of the page. Its weather follows the plot. */
export function Scenery({ chapter }: { chapter: Chapter }) {
  return (
    <svg
      class={`scenery ${chapter}`}
      viewBox="0 0 640 80"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <g class="rainbow" fill="none" stroke-width="6">
        <circle cx="400" cy="86" r="68" stroke="#f0533a" />
        <circle cx="400" cy="86" r="62" stroke="#ffc83d" />
        <circle cx="400" cy="86" r="56" stroke="#6fd6c3" />
      </g>
      <circle class="sun" cx="322" cy="34" r="15" fill="#ffc83d" />
      <path d="M0 62q70-34 150-6t150 0q90-22 170-2t170-8v40H0z" fill="#8fcf7a" />
      <g stroke="#2b1b3d" stroke-width="2" stroke-linejoin="round">
        <path d="M374 64V36h12v10h24V30h14v34z" fill="#fff1dc" />
        <path d="M371 36l9-14 9 14zM407 30l10-16 10 16z" fill="#f0533a" />
        <path d="M393 64v-7a5 5 0 0110 0v7z" fill="#5f47a1" />
        <path
          d="M258 68l10-28 10 28zM276 70l8-20 8 20zM520 66l11-32 11 32zM540 68l8-22 8 22zM70 64l10-28 10 28z"
          fill="#2f9160"
        />
      </g>
      <path d="M0 72q110-16 220-2t220-6q100-6 200 6v12H0z" fill="#c7e36b" />
      <g class="cloud">
        <path d="M296 38a9 9 0 012-18 14 14 0 0126-3 11 11 0 0112 21z" />
        <path class="bolt" d="M316 38l-7 13h7l-4 12 13-16h-7l5-9z" fill="#ffc83d" />
      </g>
    </svg>
  );
}
