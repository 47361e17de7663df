import { Easel } from "../../canvas/easel";
import type { Op } from "../../canvas/ops";
import type { StrokeStream } from "../../net/strokes";

const queues = new WeakMap<StrokeStream, Promise<unknown>>();
let easel: Easel | undefined;

/**
 * A finished drawing, or nothing if it is no longer wanted when its turn comes. The server limits
 * such requests, so they go one at a time, and leafing past a chain costs next to none.
 */
export async function fetchOps(
  strokes: StrokeStream,
  canvas: number,
  wanted?: AbortSignal,
): Promise<Op[] | undefined> {
  const drawing = strokes.drawing(canvas);
  if (!drawing.inStep) {
    const loading = Promise.resolve(queues.get(strokes)).then(() =>
      wanted?.aborted ? undefined : strokes.load(canvas),
    );
    queues.set(strokes, loading);
    await loading;
  }
  return drawing.inStep && !wanted?.aborted ? drawing.ops.get() : undefined;
}

export function paint(ops: Op[], target: HTMLCanvasElement): void {
  easel ??= new Easel();
  easel.paintThumbnail(ops, target);
}
