import { useMemo } from "preact/hooks";

export interface Point {
  x: number;
  y: number;
}

/** More than this costs a phone's frame rate, and shows no more. */
const MOST_PIXELS_PER_POINT = 2;

/** A canvas that shows a field of fixed logical size, as large as fits and centred. */
export class Surface {
  /** For `<canvas ref>`. CSS gives the canvas its size. */
  readonly ref: { current: HTMLCanvasElement | null } = { current: null };
  /** The part of the field's plane that the canvas covers, which reaches past the field on two sides. */
  bounds = { x: 0, y: 0, width: 1, height: 1 };

  /** Clears the canvas, and returns a pen that draws in the field's units. */
  begin(width: number, height: number): CanvasRenderingContext2D | undefined {
    const canvas = this.ref.current;
    const pen = canvas?.getContext("2d");
    if (!canvas?.clientWidth || !canvas.clientHeight || !pen) return undefined;
    const density = Math.min(devicePixelRatio, MOST_PIXELS_PER_POINT);
    const [across, down] = [
      Math.round(canvas.clientWidth * density),
      Math.round(canvas.clientHeight * density),
    ];
    if (canvas.width !== across || canvas.height !== down)
      Object.assign(canvas, { width: across, height: down });
    const scale = Math.min(across / width, down / height);
    const [x, y] = [(width - across / scale) / 2, (height - down / scale) / 2];
    this.bounds = { x, y, width: across / scale, height: down / scale };
    pen.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
    pen.clearRect(x, y, this.bounds.width, this.bounds.height);
    pen.lineCap = pen.lineJoin = "round";
    return pen;
  }

  /** Where a pointer is, in the field's units. */
  pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const box = this.ref.current?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    const { x, y, width, height } = this.bounds;
    return {
      x: x + ((clientX - box.x) / box.width) * width,
      y: y + ((clientY - box.y) / box.height) * height,
    };
  }
}

export const useSurface = () => useMemo(() => new Surface(), []);
