import { useState } from "preact/hooks";
import { SIDE } from "./shown";

/** In squares. Anything shorter is a tap. */
const SHORTEST_DRAG = 0.2;

interface Drag {
  from: number;
  start: Point;
  /** How far the piece has been pulled, once it is more than a tap. */
  by?: Point;
}

/** In squares, from the board's top left corner. */
interface Point {
  x: number;
  y: number;
}

function pointOf(event: PointerEvent): Point {
  const { left, top, width } = (event.currentTarget as HTMLElement).getBoundingClientRect();
  return { x: ((event.clientX - left) / width) * SIDE, y: ((event.clientY - top) / width) * SIDE };
}

const cellAt = ({ x, y }: Point) =>
  Math.min(x, y) >= 0 && Math.max(x, y) < SIDE ? Math.floor(y) * SIDE + Math.floor(x) : undefined;

/** Dragging, as well as two taps. `handlers` go on an element that is as large as the board. */
export function useDrag(mayLift: (cell: number) => boolean, onDrop: (from: number, to: number) => void) {
  const [drag, setDrag] = useState<Drag>();
  const handlers = {
    onPointerDown(event: PointerEvent) {
      const start = pointOf(event);
      const from = cellAt(start);
      const lifts = event.isPrimary && event.button === 0 && from !== undefined && mayLift(from);
      setDrag(lifts ? { from, start } : undefined);
    },
    onPointerMove(event: PointerEvent) {
      if (!drag || !event.buttons) return;
      const { x, y } = pointOf(event);
      const by = { x: x - drag.start.x, y: y - drag.start.y };
      if (!drag.by && Math.hypot(by.x, by.y) < SHORTEST_DRAG) return;
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
      setDrag({ ...drag, by });
    },
    onPointerUp(event: PointerEvent) {
      setDrag(undefined);
      if (drag?.by) onDrop(drag.from, cellAt(pointOf(event)) ?? drag.from);
    },
    onPointerCancel: () => setDrag(undefined),
  };
  return { handlers, dragged: drag?.by && { from: drag.from, ...drag.by } };
}
