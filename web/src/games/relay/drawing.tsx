import { useEffect, useRef, useState } from "preact/hooks";
import { HEIGHT, type Op, visibleOps, WIDTH } from "../../canvas/ops";
import { Raster } from "../../canvas/raster";
import { t } from "../../lib/i18n";
import { wantsStillness } from "../../lib/motion";
import { useTable } from "../../room/context";
import { Pencil } from "./art";
import { fetchOps, paint } from "./pictures";
import { scratch } from "./sounds";

const REDRAW_TIME = 1_400;
/** The same for a lone dot would look like a fault. */
const MOST_TIME_FOR_A_PIECE = 25;

interface DrawingProps {
  canvas: number;
  label: string;
}

function useOps(canvas: number): Op[] | undefined {
  const { strokes } = useTable().connection;
  const [ops, setOps] = useState<Op[]>();
  useEffect(() => {
    const wanted = new AbortController();
    fetchOps(strokes, canvas, wanted.signal).then((log) => log && setOps(visibleOps(log)));
    // The host may wipe it.
    const log = strokes.drawing(canvas).ops;
    const stopWatching = log.watch(() => log.get().length || setOps([]));
    return () => {
      wanted.abort();
      stopWatching();
    };
  }, [canvas]);
  return ops;
}

/** A finished drawing, `width` pixels wide. */
export function Still({ canvas, label, width }: DrawingProps & { width: number }) {
  const element = useRef<HTMLCanvasElement>(null);
  const ops = useOps(canvas);
  useEffect(() => {
    if (ops && element.current) paint(ops, element.current);
  }, [ops]);
  return (
    <canvas ref={element} width={width} height={(width * HEIGHT) / WIDTH} role="img" aria-label={label} />
  );
}

/** A finished drawing that draws itself again, in the order of its strokes. */
export function Redraw({ canvas, label }: DrawingProps) {
  const element = useRef<HTMLCanvasElement>(null);
  const pencil = useRef<HTMLSpanElement>(null);
  const ops = useOps(canvas);
  useEffect(() => {
    const context = element.current?.getContext("2d");
    const hand = pencil.current;
    if (!ops || !context || !hand) return;
    const raster = new Raster();
    const image = new ImageData(raster.rgba, WIDTH, HEIGHT);
    const isCalm = wantsStillness();
    const pieces = isCalm ? ops : ops.flatMap(piecesOf);
    const duration = isCalm ? 0 : Math.min(REDRAW_TIME, pieces.length * MOST_TIME_FOR_A_PIECE);
    const start = performance.now();
    let frame = 0;
    const advance = () => {
      const share = duration ? Math.min((performance.now() - start) / duration, 1) : 1;
      const drawn = pieces.slice(0, Math.ceil(share * pieces.length));
      const [top, rows] = raster.paint(drawn);
      if (rows) context.putImageData(image, 0, 0, 0, top, WIDTH, rows);
      const last = drawn.at(-1);
      const tip = last?.kind === "line" ? last.points.at(-1) : undefined;
      if (tip) hand.style.translate = `${(tip[0] / WIDTH) * 100}% ${(tip[1] / HEIGHT) * 100}%`;
      hand.hidden = !last || share === 1;
      if (share < 1) frame = requestAnimationFrame(advance);
    };
    scratch(duration / 1000);
    advance();
    return () => cancelAnimationFrame(frame);
  }, [ops]);
  return (
    <>
      <canvas ref={element} width={WIDTH} height={HEIGHT} role="img" aria-label={label} />
      <span ref={pencil} class="pencil" hidden>
        <Pencil />
      </span>
      {ops?.length === 0 && <p class="blank">{t("relay-blank")}</p>}
    </>
  );
}

/** A line as its single segments, which paint the very same pixels. */
function piecesOf(op: Op): Op[] {
  if (op.kind !== "line" || op.points.length <= 2) return [op];
  return op.points.slice(1).map((_, index) => ({ ...op, points: op.points.slice(index, index + 2) }));
}
