import { INK } from "../../kit/effects";
import { type Drawing, OUTLINE } from "../art/shapes";

export type Pen = CanvasRenderingContext2D;

/** Every drawing fits this far round its middle. */
const REACH = 48;

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Moves the pen's origin, until the next `restore`. */
function enter(pen: Pen, x: number, y: number, size: number, angle: number): void {
  const [cos, sin] = [Math.cos(angle) * size, Math.sin(angle) * size];
  pen.save();
  pen.transform(cos, sin, -sin, cos, x, y);
}

/** Slow, and sharp at any size. */
export function paint(pen: Pen, drawing: Drawing, x: number, y: number, size = 1, angle = 0): void {
  enter(pen, x, y, size, angle);
  pen.lineCap = pen.lineJoin = "round";
  pen.strokeStyle = INK;
  for (const [fill, path, outline = OUTLINE] of drawing) {
    const shape = new Path2D(path);
    pen.fillStyle = fill;
    pen.lineWidth = outline;
    if (fill) pen.fill(shape);
    if (outline) pen.stroke(shape);
  }
  pen.restore();
}

function blankPen(width: number, height: number): Pen {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext("2d") as Pen;
}

/** What a drawing covers. A computer without a graphics chip pays for every clear pixel round it. */
function boxOf(drawing: Drawing): Box {
  const side = 2 * REACH;
  const pen = blankPen(side, side);
  paint(pen, drawing, REACH, REACH);
  const { data } = pen.getImageData(0, 0, side, side);
  let [left, top, right, bottom] = [REACH, REACH, REACH, REACH];
  for (let y = 0; y < side; y++)
    for (let x = 0; x < side; x++) {
      if (!data[4 * (y * side + x) + 3]) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    }
  return { x: left - REACH - 1, y: top - REACH - 1, width: right - left + 3, height: bottom - top + 3 };
}

/** Paints each drawing once, at the screen's scale, and stamps it from then on. */
export class Sprites {
  private painted = new Map<Drawing, Box & { image: HTMLCanvasElement }>();

  constructor(private scale: number) {}

  stamp(pen: Pen, drawing: Drawing, x: number, y: number, size = 1, angle = 0): void {
    const sprite = this.painted.get(drawing) ?? this.prepare(drawing);
    enter(pen, x, y, size, angle);
    pen.drawImage(sprite.image, sprite.x, sprite.y, sprite.width, sprite.height);
    pen.restore();
  }

  private prepare(drawing: Drawing) {
    const box = boxOf(drawing);
    const pen = blankPen(Math.ceil(box.width * this.scale), Math.ceil(box.height * this.scale));
    pen.scale(pen.canvas.width / box.width, pen.canvas.height / box.height);
    paint(pen, drawing, -box.x, -box.y);
    const sprite = { ...box, image: pen.canvas };
    this.painted.set(drawing, sprite);
    return sprite;
  }
}
