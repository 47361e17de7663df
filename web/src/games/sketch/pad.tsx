import "./pad.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { HEIGHT, type Op, PAPER, type Point, WIDTH } from "../../canvas/ops";
import { Stroke } from "../../canvas/stroke";
import { t } from "../../lib/i18n";
import { hasMouse } from "../../lib/screen";
import { useTable } from "../../room/context";
import type { Pen } from "./tools";

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ARROW_STEP = 24;
const FINE_ARROW_STEP = 6;
/** Stands in for a pointer's id while the keyboard draws. */
const KEYBOARD = -2;

const inside = ([x, y]: Point): Point => [
  Math.max(0, Math.min(Math.round(x), WIDTH - 1)),
  Math.max(0, Math.min(Math.round(y), HEIGHT - 1)),
];

/** Lies over the picture, and turns a mouse, a pen, a finger or the arrow keys into ops. */
export function Pad({ canvas, pen }: { canvas: number; pen: Pen }) {
  const { strokes } = useTable().connection;
  const element = useRef<HTMLDivElement>(null);
  const active = useRef<{ pointer: number; stroke: Stroke } | undefined>(undefined);
  const heldArrows = useRef(new Set<string>());
  const [cursor, setCursor] = useState<{ at: Point; byKeys?: boolean }>();
  useEffect(() => void (hasMouse() && element.current?.focus()), []);

  const begin = (pointer: number, at: Point) => {
    const emit = (op: Op) => strokes.draw(canvas, op);
    if (pen.tool === "fill") return emit({ kind: "fill", color: pen.color, at: inside(at) });
    const brush = { color: pen.tool === "eraser" ? PAPER : pen.color, size: pen.size };
    active.current = { pointer, stroke: new Stroke(at, brush, emit) };
  };
  const end = (pointer: number) => {
    if (active.current?.pointer !== pointer) return;
    active.current.stroke.finish();
    active.current = undefined;
  };
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const box = element.current?.getBoundingClientRect() ?? new DOMRect(0, 0, WIDTH, HEIGHT);
    return [((clientX - box.left) / box.width) * WIDTH, ((clientY - box.top) / box.height) * HEIGHT];
  };

  const onPointerDown = (event: PointerEvent) => {
    end(KEYBOARD);
    // A pen takes over from the palm that landed before it. Any other second touch is ignored.
    if (active.current && event.pointerType === "pen") end(active.current.pointer);
    if (active.current || event.button !== 0) return;
    // With the capture, a stroke that leaves the canvas is still followed to its end.
    element.current?.setPointerCapture(event.pointerId);
    begin(event.pointerId, pointOf(event));
  };
  const onPointerMove = (event: PointerEvent) => {
    if (event.pointerType !== "touch") setCursor({ at: pointOf(event) });
    if (active.current?.pointer !== event.pointerId) return;
    // Only a secure context has the positions between two frames.
    const between = event.getCoalescedEvents?.() ?? [];
    for (const move of between.length ? between : [event]) active.current.stroke.moveTo(pointOf(move));
  };
  const onPointerEnd = (event: PointerEvent) => end(event.pointerId);

  const onKeyDown = (event: KeyboardEvent) => {
    let at = inside(cursor?.at ?? [WIDTH / 2, HEIGHT / 2]);
    if (event.key in ARROWS) {
      // Two arrows held together go diagonally.
      heldArrows.current.add(event.key);
      const step = event.shiftKey ? FINE_ARROW_STEP : ARROW_STEP;
      for (const key of heldArrows.current) {
        const [right, down] = ARROWS[key] ?? [0, 0];
        at = inside([at[0] + right * step, at[1] + down * step]);
      }
      if (active.current?.pointer === KEYBOARD) active.current.stroke.moveTo(at);
    } else if (event.key !== " ") {
      return;
    } else if (!event.repeat) {
      if (active.current) end(KEYBOARD);
      else begin(KEYBOARD, at);
    }
    event.preventDefault();
    setCursor({ at, byKeys: true });
  };
  const onBlur = () => {
    heldArrows.current.clear();
    end(KEYBOARD);
  };

  const percent = (value: number, of: number) => `${(value / of) * 100}%`;
  return (
    <div
      ref={element}
      class="pad"
      role="application"
      aria-label={t("sketch-keys")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it is drawn on with the arrow keys
      tabIndex={0}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={onPointerEnd}
      onPointerCancel={onPointerEnd}
      onLostPointerCapture={onPointerEnd}
      onPointerLeave={() => setCursor(undefined)}
      // Despite touch-action, a quick stroke starts an unseen fling, and the next tap only stops that.
      onTouchStart={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      onKeyDown={onKeyDown}
      onKeyUp={(event) => heldArrows.current.delete(event.key)}
      onBlur={onBlur}
    >
      {cursor && (pen.tool !== "fill" || cursor.byKeys) && (
        <i
          style={{
            left: percent(cursor.at[0], WIDTH),
            top: percent(cursor.at[1], HEIGHT),
            width: percent(pen.size * 2, WIDTH),
          }}
        />
      )}
      {cursor?.byKeys && <p class="tag">{t("sketch-keys")}</p>}
    </div>
  );
}
