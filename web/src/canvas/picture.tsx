import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useTable } from "../room/context";
import { HEIGHT, WIDTH } from "./ops";
import { Raster } from "./raster";

/** One of the game's canvases, live. Without one it is blank paper. */
export function Picture({ canvas, label }: { canvas: number | null; label: string }) {
  const { connection, table } = useTable();
  const element = useRef<HTMLCanvasElement>(null);
  const raster = useMemo(() => new Raster(), []);
  const drawing = canvas === null ? undefined : connection.strokes.drawing(canvas);

  useLayoutEffect(() => {
    const context = element.current?.getContext("2d");
    const image = new ImageData(raster.rgba, WIDTH, HEIGHT);
    let frame = 0;
    const paint = () => {
      frame = 0;
      const [top, rows] = raster.paint(drawing?.ops.get() ?? []);
      if (rows) context?.putImageData(image, 0, 0, 0, top, WIDTH, rows);
    };
    const stopWatching = drawing?.ops.watch(() => {
      frame ||= requestAnimationFrame(paint);
    });
    // A phone that is short of memory may drop a canvas's pixels while the page is hidden.
    const restore = () => context?.putImageData(image, 0, 0);
    document.addEventListener("visibilitychange", restore);
    paint();
    return () => {
      stopWatching?.();
      cancelAnimationFrame(frame);
      document.removeEventListener("visibilitychange", restore);
    };
  }, [drawing]);

  // An open canvas is sent unasked.
  const finished = table.canvases.some(({ id, finished }) => id === canvas && finished);
  useEffect(() => {
    if (canvas !== null && finished) connection.strokes.load(canvas);
  }, [canvas, finished, table]);

  return <canvas ref={element} class="picture" width={WIDTH} height={HEIGHT} role="img" aria-label={label} />;
}
