import { HEIGHT, MARGIN, type Op, type Point, WIDTH } from "./ops";

/** Moves shorter than this are jitter. */
const SMALLEST_MOVE = 3;
const PIXELS_PER_CURVE_STEP = 14;
const MOST_CURVE_STEPS = 10;

/**
 * Turns a pointer's positions into line ops. A fast hand gives few positions, so the line runs in
 * curves through the middles between them.
 */
export class Stroke {
  private control: Point;
  private end: Point;

  constructor(
    start: Point,
    private brush: { color: number; size: number },
    private emit: (op: Op) => void,
  ) {
    this.control = start;
    this.end = onCanvas(start);
    emit({ kind: "line", ...brush, points: [this.end], joined: false });
  }

  moveTo([x, y]: Point): void {
    const [[startX, startY], [controlX, controlY]] = [this.end, this.control];
    if (Math.hypot(x - controlX, y - controlY) < SMALLEST_MOVE) return;
    const [endX, endY] = [(controlX + x) / 2, (controlY + y) / 2];
    const length =
      Math.hypot(controlX - startX, controlY - startY) + Math.hypot(endX - controlX, endY - controlY);
    const steps = Math.min(Math.ceil(length / PIXELS_PER_CURVE_STEP), MOST_CURVE_STEPS);
    const curve = Array.from({ length: steps }, (_, step): Point => {
      const t = (step + 1) / steps;
      const along = (from: number, via: number, to: number) =>
        (1 - t) ** 2 * from + 2 * t * (1 - t) * via + t * t * to;
      return [along(startX, controlX, endX), along(startY, controlY, endY)];
    });
    this.control = [x, y];
    this.extend(curve);
  }

  finish(): void {
    if (`${onCanvas(this.control)}` !== `${this.end}`) this.extend([this.control]);
  }

  private extend(through: Point[]): void {
    const points = [this.end, ...through.map(onCanvas)];
    this.end = points.at(-1) ?? this.end;
    this.emit({ kind: "line", ...this.brush, points, joined: true });
  }
}

/** Whole pixels, no further out than the margin, where no brush shows. */
function onCanvas([x, y]: Point): Point {
  const within = (value: number, size: number) =>
    Math.max(-MARGIN, Math.min(Math.round(value), size + MARGIN - 1));
  return [within(x, WIDTH), within(y, HEIGHT)];
}
