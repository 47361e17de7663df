import { HEIGHT, PAPER, WIDTH } from "./ops";

/** A run in the history is three numbers: its start, its end, and the pixel that it had. */
const RUN = 3;

/** Pixels that remember what was painted over, so that an undo need not paint the whole picture again. */
export class PixelBuffer {
  readonly rgba = new Uint8ClampedArray(WIDTH * HEIGHT * 4);
  readonly pixels = new Uint32Array(this.rgba.buffer).fill(pixelOf(PAPER));
  private history = new Uint32Array(RUN * 4096);
  private length = 0;
  private firstChanged = 0;
  private lastChanged = this.pixels.length - 1;

  /** Paints from `start` up to `end`, within one row. */
  paint(start: number, end: number, pixel: number): void {
    const { pixels } = this;
    for (let from = start, to = start; from < end; from = to) {
      while (to < end && pixels[to] === pixels[from]) to++;
      if (pixels[from] !== pixel) this.paintRun(from, to, pixel);
    }
  }

  /** The same, where all the pixels are known to have one colour. */
  paintRun(start: number, end: number, pixel: number): void {
    if (this.length === this.history.length) {
      const larger = new Uint32Array(this.length * 2);
      larger.set(this.history);
      this.history = larger;
    }
    this.history[this.length++] = start;
    this.history[this.length++] = end;
    this.history[this.length++] = this.pixels[start] ?? 0;
    this.write(start, end, pixel);
  }

  mark(): number {
    return this.length;
  }

  revertTo(mark: number): void {
    if (mark === 0) {
      this.length = 0;
      this.write(0, this.pixels.length, pixelOf(PAPER));
    }
    while (this.length > mark) {
      this.length -= RUN;
      const [start = 0, end = 0, pixel = 0] = this.history.subarray(this.length, this.length + RUN);
      this.write(start, end, pixel);
    }
  }

  takeChangedRows(): [top: number, rows: number] {
    const [top, bottom] = [Math.floor(this.firstChanged / WIDTH), Math.floor(this.lastChanged / WIDTH)];
    [this.firstChanged, this.lastChanged] = [this.pixels.length, -1];
    return [top, Math.max(0, bottom + 1 - top)];
  }

  private write(start: number, end: number, pixel: number): void {
    this.pixels.fill(pixel, start, end);
    this.firstChanged = Math.min(this.firstChanged, start);
    this.lastChanged = Math.max(this.lastChanged, end - 1);
  }
}

/** The four bytes of a colour as one word, in whatever order this device keeps them. */
export function pixelOf(color: number): number {
  return new Uint32Array(new Uint8Array([color >> 16, color >> 8, color, 255]).buffer)[0] ?? 0;
}
