import { useRef, useState } from "preact/hooks";
import { keepFromFlinging } from "../../lib/touch";

interface Point {
  x: number;
  y: number;
}

/** What one finger has passed over. It sows if it came down on an empty square, and else clears. */
interface Stroke {
  pointer: number;
  alive: boolean;
  cells: Set<number>;
  /** In squares from the top left corner. Unset once the finger is lifted. */
  at?: Point;
}

/**
 * Handlers for the element around the grid, and the cells as they look with the strokes that the
 * server has yet to confirm. A stroke is sent whole when it ends, so a drag costs one command.
 */
export function usePainting(
  confirmed: boolean[],
  send: ((cells: number[], alive: boolean) => Promise<unknown>) | undefined,
) {
  const side = Math.sqrt(confirmed.length);
  const strokes = useRef(new Set<Stroke>()).current;
  const wasPainted = useRef(false);
  const [, setVersion] = useState(0);
  const redraw = () => setVersion((version) => version + 1);

  const cells = [...confirmed];
  for (const stroke of strokes) for (const cell of stroke.cells) cells[cell] = stroke.alive;

  const pointOf = ({ currentTarget, clientX, clientY }: PointerEvent): Point => {
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    return { x: ((clientX - left) / width) * side, y: ((clientY - top) / height) * side };
  };
  const cellAt = ({ x, y }: Point) =>
    Math.min(x, y) >= 0 && Math.max(x, y) < side ? Math.floor(y) * side + Math.floor(x) : undefined;
  const strokeOf = ({ pointerId }: PointerEvent) =>
    [...strokes].find(({ pointer, at }) => at && pointer === pointerId);

  const lift = async (event: PointerEvent) => {
    const stroke = strokeOf(event);
    if (!stroke) return;
    stroke.at = undefined;
    await send?.([...stroke.cells], stroke.alive);
    strokes.delete(stroke);
    redraw();
  };
  const handlers = {
    onPointerDown(event: PointerEvent) {
      const at = pointOf(event);
      const cell = cellAt(at);
      if (!send || event.button !== 0 || cell === undefined) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      strokes.add({ pointer: event.pointerId, alive: !cells[cell], cells: new Set([cell]), at });
      wasPainted.current = true;
      redraw();
    },
    onPointerMove(event: PointerEvent) {
      const stroke = strokeOf(event);
      if (!stroke?.at) return;
      const [from, to, before] = [stroke.at, pointOf(event), stroke.cells.size];
      // A quick finger skips squares between two events.
      const steps = Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)));
      for (let step = 1; step <= steps; step++) {
        const share = step / steps;
        const cell = cellAt({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
        if (cell !== undefined) stroke.cells.add(cell);
      }
      stroke.at = to;
      if (stroke.cells.size > before) redraw();
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onTouchMove: keepFromFlinging,
    /** The click that ends a stroke must not undo it. One from a key or a screen reader goes through. */
    onClickCapture(event: MouseEvent) {
      if (wasPainted.current && event.detail > 0) event.stopPropagation();
      wasPainted.current = false;
    },
  };
  return { cells, isPainting: strokes.size > 0, handlers };
}
