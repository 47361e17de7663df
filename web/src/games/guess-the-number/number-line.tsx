import "./number-line.css";

const HIGHEST = 100;
const NUMBERS = Array.from({ length: HIGHEST }, (_, index) => index + 1);
/** The ruler zooms no closer than this many numbers. */
const FEWEST_IN_SIGHT = 7;
const MARGIN = 1.22;
const MOST_LABELS = 10;

interface NumberLineProps {
  low: number;
  high: number;
  /** Where the pin stands; 0 for nowhere. */
  pinned: number;
  /** Absent where the line is only to be looked at. */
  onPoint?(number: number): void;
}

/** The stretch in sight: what is left, and a margin. Number `n` covers `n - 1` to `n`. */
function sightOf(low: number, high: number) {
  const span = Math.max((high - low + 1) * MARGIN, FEWEST_IN_SIGHT);
  return { start: (low - 1 + high - span) / 2, span };
}

/**
 * A ruler on which two shutters close, and which then zooms in on what is left. The keypad and the
 * status say all that it does, so screen readers skip it.
 */
export function NumberLine({ low, high, pinned, onPoint }: NumberLineProps) {
  const { start, span } = sightOf(low, high);
  const labelEvery = [1, 2, 5, 10].find((step) => span / step <= MOST_LABELS) ?? 20;
  const kindOf = (number: number) => {
    if (number === low || number === high) return "labelled end";
    const hasRoom = Math.min(number - low, high - number) >= span / MOST_LABELS;
    return hasRoom && number % labelEvery === 0 ? "labelled" : "";
  };
  const point = (event: PointerEvent) => {
    if (!event.buttons) return;
    const { left, width } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const number = Math.ceil(start + ((event.clientX - left) / width) * span);
    onPoint?.(Math.min(Math.max(number, low), high));
  };
  return (
    <div
      class={`number-line ${onPoint ? "live" : ""}`}
      aria-hidden="true"
      onPointerDown={point}
      onPointerMove={point}
    >
      <div class="ruler" style={{ left: `${(-100 * start) / span}%`, width: `${(100 * HIGHEST) / span}%` }}>
        {NUMBERS.map((number) => (
          <span key={number} class={kindOf(number)}>
            {kindOf(number) && <b>{number}</b>}
          </span>
        ))}
        <div class="shutter below" style={{ right: `${HIGHEST - low + 1}%` }} />
        <div class="shutter above" style={{ left: `${high}%` }} />
        {pinned > 0 && <div class="pin" style={{ left: `${pinned - 0.5}%` }} />}
      </div>
    </div>
  );
}
