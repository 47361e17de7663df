/** A tap does a plot's job. Moving on, with the finger or the key still down, does the same job on each. */

import { keepFromFlinging } from "../../lib/touch";
import type { Point } from "../kit/surface";
import { COLUMNS, type Job, ROWS } from "./farm";

/** A fast finger reports few places, so the line between two is tried this many pixels apart. */
const PROBE_GAP = 12;
/** A click this soon after a pointer's release is that pointer's, and not a screen reader's. */
const CLICK_LAG = 500;
const WORK_KEYS = ["Space", "Enter", "NumpadEnter"];
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Stroke extends Point {
  job: Job;
  visited: Set<number>;
}

function plotOf(target: EventTarget | null): number | undefined {
  const button = target instanceof Element ? target.closest<HTMLElement>("[data-plot]") : null;
  return button ? Number(button.dataset.plot) : undefined;
}

function neighbour(plots: HTMLElement[], from: number, [right, down]: [number, number]): number {
  // On an upright screen the rows run downwards.
  const isTurned = plots[0]?.offsetLeft === plots[1]?.offsetLeft;
  const column = (from % COLUMNS) + (isTurned ? down : right);
  const row = Math.floor(from / COLUMNS) + (isTurned ? right : down);
  return column < 0 || column >= COLUMNS || row < 0 || row >= ROWS ? from : row * COLUMNS + column;
}

/** Returns the function that stops the listening. */
export function followStrokes(
  field: HTMLElement,
  jobAt: (plot: number) => Job,
  work: (plot: number, job: Job, at: number) => void,
): () => void {
  const listening = new AbortController();
  const strokes = new Map<number | "key", Stroke>();
  let released = -Infinity;

  const visit = (stroke: Stroke | undefined, plot: number | undefined, { timeStamp }: Event) => {
    if (!stroke || plot === undefined || stroke.visited.has(plot)) return;
    stroke.visited.add(plot);
    work(plot, stroke.job, timeStamp);
  };
  const start = (id: number | "key", event: Event, x = 0, y = 0) => {
    const plot = plotOf(event.target);
    if (plot === undefined) return;
    strokes.set(id, { x, y, job: jobAt(plot), visited: new Set() });
    visit(strokes.get(id), plot, event);
  };
  const move = (event: PointerEvent) => {
    const stroke = strokes.get(event.pointerId);
    if (!stroke) return;
    const [across, down] = [event.clientX - stroke.x, event.clientY - stroke.y];
    const probes = Math.ceil(Math.hypot(across, down) / PROBE_GAP);
    for (let probe = 1; probe <= probes; probe++) {
      const [x, y] = [stroke.x + (across * probe) / probes, stroke.y + (down * probe) / probes];
      visit(stroke, plotOf(document.elementFromPoint(x, y)), event);
    }
    Object.assign(stroke, { x: event.clientX, y: event.clientY });
  };
  const lift = (event: PointerEvent) => {
    if (strokes.delete(event.pointerId)) released = event.timeStamp;
  };
  const click = (event: MouseEvent) => {
    const plot = plotOf(event.target);
    if (plot !== undefined && event.timeStamp - released > CLICK_LAG)
      work(plot, jobAt(plot), event.timeStamp);
  };
  const press = (event: KeyboardEvent) => {
    const [arrow, from] = [ARROWS[event.code], plotOf(event.target)];
    const isElsewhere = event.target instanceof Element && !event.target.closest(".arcade-shell");
    if (event.ctrlKey || event.metaKey || event.altKey || (isElsewhere && event.target !== document.body))
      return;
    if (arrow) {
      event.preventDefault();
      const plots = [...field.querySelectorAll<HTMLElement>("[data-plot]")];
      const to =
        from === undefined ? plots.findIndex(({ tabIndex }) => !tabIndex) : neighbour(plots, from, arrow);
      plots[to]?.focus({ preventScroll: true });
      visit(strokes.get("key"), to, event);
    } else if (WORK_KEYS.includes(event.code) && from !== undefined) {
      event.preventDefault();
      if (!event.repeat) start("key", event);
    }
  };
  const letGo = (event: KeyboardEvent) => {
    if (WORK_KEYS.includes(event.code) && strokes.delete("key")) event.preventDefault();
  };

  field.addEventListener(
    "pointerdown",
    (event) => event.button || start(event.pointerId, event, event.clientX, event.clientY),
    listening,
  );
  field.addEventListener("touchmove", keepFromFlinging, {
    signal: listening.signal,
    passive: false,
  });
  field.addEventListener("click", click, listening);
  addEventListener("pointermove", move, listening);
  addEventListener("pointerup", lift, listening);
  addEventListener("pointercancel", lift, listening);
  addEventListener("keydown", press, listening);
  addEventListener("keyup", letGo, listening);
  addEventListener("blur", () => strokes.clear(), listening);
  return () => listening.abort();
}
