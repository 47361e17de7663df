/**
 * The integer rasteriser, pixel for pixel as in `crates/canvas/src/raster.rs`. Every number here is a
 * whole one far below 2^53, so the arithmetic is exact on any device.
 */

import { HEIGHT, type Op, type Point, visibleOps, WIDTH } from "./ops";
import { PixelBuffer, pixelOf } from "./pixel-buffer";

const FAR = 1 << 20;

export class Raster {
  private buffer = new PixelBuffer();
  /** The ops that the pixels show, each with the buffer's mark from before it. */
  private painted: { op: Op; mark: number }[] = [];

  readonly rgba = this.buffer.rgba;

  /** Brings the pixels up to date with a log, and returns the first row and the count of rows changed. */
  paint(log: Op[]): [top: number, rows: number] {
    const ops = visibleOps(log);
    const stale = this.painted.findIndex(({ op }, index) => op !== ops[index]);
    const [firstUndone] = stale < 0 ? [] : this.painted.splice(stale);
    if (firstUndone) this.buffer.revertTo(firstUndone.mark);
    // The last op may have grown since, and painting it again does no harm.
    const last = this.painted.at(-1);
    if (last) this.apply(last.op);
    for (const op of ops.slice(this.painted.length)) {
      this.painted.push({ op, mark: this.buffer.mark() });
      this.apply(op);
    }
    return this.buffer.takeChangedRows();
  }

  private apply(op: Op): void {
    if (op.kind === "line") this.line(op.points, op.size, pixelOf(op.color));
    if (op.kind === "fill") this.fill(op.at, pixelOf(op.color));
  }

  private line(points: Point[], radius: number, pixel: number): void {
    const reachSquared = radius * radius + radius;
    let previous: Point | undefined;
    for (const point of points) {
      const [x, y] = point;
      for (let down = -radius; down <= radius; down++) {
        const half = wholeRoot(reachSquared - down * down);
        this.span(y + down, x - half, x + half, pixel);
      }
      if (previous) this.band(previous, point, radius, pixel);
      previous = point;
    }
  }

  /** The pixels beside a segment; the discs round off its ends. */
  private band([ax, ay]: Point, [bx, by]: Point, radius: number, pixel: number): void {
    const [dx, dy] = [bx - ax, by - ay];
    const lengthSquared = dx * dx + dy * dy;
    if (lengthSquared === 0) return;
    const crossLimit = wholeRoot((radius * radius + radius) * lengthSquared);
    for (let y = Math.min(ay, by) - radius; y <= Math.max(ay, by) + radius; y++) {
      const down = y - ay;
      const along = solve(dx, -down * dy, lengthSquared - down * dy);
      const across = solve(dy, down * dx - crossLimit, down * dx + crossLimit);
      this.span(y, ax + Math.max(along[0], across[0]), ax + Math.min(along[1], across[1]), pixel);
    }
  }

  private span(y: number, left: number, right: number, pixel: number): void {
    if (y < 0 || y >= HEIGHT) return;
    this.buffer.paint(y * WIDTH + Math.max(left, 0), y * WIDTH + Math.min(right + 1, WIDTH), pixel);
  }

  /** Floods the pixels of one colour that touch by an edge. */
  private fill([x, y]: Point, pixel: number): void {
    const { pixels } = this.buffer;
    const old = pixels[y * WIDTH + x];
    const seeds = old === pixel ? [] : [y * WIDTH + x];
    for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
      if (pixels[seed] !== old) continue;
      const row = seed - (seed % WIDTH);
      const nextRow = row + WIDTH;
      let [left, end] = [seed, seed];
      while (left > row && pixels[left - 1] === old) left--;
      while (end < nextRow && pixels[end] === old) end++;
      this.buffer.paintRun(left, end, pixel);
      for (const first of [left - WIDTH, left + WIDTH]) {
        if (first < 0 || first >= pixels.length) continue;
        for (let i = first; i < first + end - left; i++) {
          if (pixels[i] === old && (i === first || pixels[i - 1] !== old)) seeds.push(i);
        }
      }
    }
  }
}

/** The square root rounded down. `Math.sqrt` may be off in its last digit, so it is corrected. */
function wholeRoot(value: number): number {
  const root = Math.round(Math.sqrt(value));
  return root * root > value ? root - 1 : root;
}

/** The first and last `x` for which `low <= factor * x <= high`. */
function solve(factor: number, low: number, high: number): [number, number] {
  if (factor === 0) return low <= 0 && 0 <= high ? [-FAR, FAR] : [FAR, -FAR];
  if (factor < 0) return solve(-factor, -high, -low);
  return [Math.ceil(low / factor), Math.floor(high / factor)];
}
