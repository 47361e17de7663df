/**
 * The integer rasteriser, step for step as in `crates/canvas/src/raster.rs`. Every number here is a
 * whole one far below 2^53, so the arithmetic is exact on any device.
 */

import { HEIGHT, type Op, PAPER, type Point, visibleOps, WIDTH } from "./ops";

const FAR = 1 << 20;

export class Raster {
  readonly rgba = new Uint8ClampedArray(WIDTH * HEIGHT * 4);
  private pixels = new Uint32Array(this.rgba.buffer);
  /** `undefined` until the paper has been laid. */
  private painted?: Op[];
  private top = HEIGHT;
  private bottom = -1;

  /** Brings the pixels up to date with a log, and returns the first row and the count of rows changed. */
  paint(log: Op[]): [top: number, rows: number] {
    const ops = visibleOps(log);
    // The last op may have grown since, and painting it again does no harm.
    let from = Math.max(0, (this.painted?.length ?? 0) - 1);
    if (!this.painted?.every((op, index) => op === ops[index])) {
      this.pixels.fill(pixelOf(PAPER));
      [from, this.top, this.bottom] = [0, 0, HEIGHT - 1];
    }
    for (const op of ops.slice(from)) {
      if (op.kind === "line") this.line(op.points, op.size, pixelOf(op.color));
      if (op.kind === "fill") this.fill(op.at, pixelOf(op.color));
    }
    const changed: [number, number] = [this.top, Math.max(0, this.bottom + 1 - this.top)];
    [this.painted, this.top, this.bottom] = [ops, HEIGHT, -1];
    return changed;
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
    const [first, last] = [Math.max(left, 0), Math.min(right, WIDTH - 1)];
    if (y < 0 || y >= HEIGHT || first > last) return;
    this.pixels.fill(pixel, y * WIDTH + first, y * WIDTH + last + 1);
    this.top = Math.min(this.top, y);
    this.bottom = Math.max(this.bottom, y);
  }

  /** Floods the pixels of one colour that touch by an edge. */
  private fill([x, y]: Point, pixel: number): void {
    const { pixels } = this;
    const old = pixels[y * WIDTH + x];
    const seeds = old === pixel ? [] : [y * WIDTH + x];
    for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
      if (pixels[seed] !== old) continue;
      const row = seed - (seed % WIDTH);
      let [left, end] = [seed, seed];
      while (left > row && pixels[left - 1] === old) left--;
      while (end < row + WIDTH && pixels[end] === old) end++;
      this.span(row / WIDTH, left - row, end - row - 1, pixel);
      for (const first of [left - WIDTH, left + WIDTH]) {
        if (first < 0 || first >= pixels.length) continue;
        for (let i = first; i < first + end - left; i++) {
          if (pixels[i] === old && (i === first || pixels[i - 1] !== old)) seeds.push(i);
        }
      }
    }
  }
}

/** The four bytes of a colour as one word, in whatever order this device keeps them. */
function pixelOf(color: number): number {
  return new Uint32Array(new Uint8Array([color >> 16, color >> 8, color, 255]).buffer)[0] ?? 0;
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
