import { INK } from "../../kit/effects";
import { type Drawing, OUTLINE } from "../art/shapes";

export type Pen = CanvasRenderingContext2D;

/** Every drawing fits this far round its middle. */
const HALF = { wide: 46, high: 36 };

export function paint(pen: Pen, drawing: Drawing): void {
  pen.lineCap = pen.lineJoin = "round";
  pen.strokeStyle = INK;
  for (const [fill, path, outline = OUTLINE] of drawing) {
    const shape = new Path2D(path);
    pen.fillStyle = fill;
    pen.lineWidth = outline;
    if (fill) pen.fill(shape);
    if (outline) pen.stroke(shape);
  }
}

/** Paints each drawing once, at the screen's scale, and stamps it from then on. */
export class Sprites {
  private painted = new Map<Drawing, HTMLCanvasElement>();

  constructor(private scale: number) {}

  stamp(pen: Pen, drawing: Drawing, x: number, y: number, size = 1, angle = 0): void {
    const image = this.painted.get(drawing) ?? this.prepare(drawing);
    const [cos, sin] = [Math.cos(angle) * size, Math.sin(angle) * size];
    pen.save();
    pen.transform(cos, sin, -sin, cos, x, y);
    pen.drawImage(image, -HALF.wide, -HALF.high, 2 * HALF.wide, 2 * HALF.high);
    pen.restore();
  }

  /** As `stamp`, but slow, and sharp at any size. */
  paint(pen: Pen, drawing: Drawing, x: number, y: number, size = 1, angle = 0): void {
    const [cos, sin] = [Math.cos(angle) * size, Math.sin(angle) * size];
    pen.save();
    pen.transform(cos, sin, -sin, cos, x, y);
    paint(pen, drawing);
    pen.restore();
  }

  private prepare(drawing: Drawing): HTMLCanvasElement {
    const image = document.createElement("canvas");
    image.width = Math.ceil(2 * HALF.wide * this.scale);
    image.height = Math.ceil(2 * HALF.high * this.scale);
    const pen = image.getContext("2d") as Pen;
    pen.scale(image.width / 2 / HALF.wide, image.height / 2 / HALF.high);
    pen.translate(HALF.wide, HALF.high);
    paint(pen, drawing);
    this.painted.set(drawing, image);
    return image;
  }
}
