import { INK } from "../../kit/effects";
import { type Drawing, OUTLINE } from "../art/shapes";

export type Pen = CanvasRenderingContext2D;

const SVG = "http://www.w3.org/2000/svg";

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
  // Measured as SVG, since privacy modes add noise to a canvas that is read back.
  const svg = document.body.appendChild(document.createElementNS(SVG, "svg"));
  const shape = svg.appendChild(document.createElementNS(SVG, "path"));
  let [left, top, right, bottom] = [0, 0, 0, 0];
  for (const [, path, outline = OUTLINE] of drawing) {
    shape.setAttribute("d", path);
    const [{ x, y, width, height }, margin] = [shape.getBBox(), outline / 2 + 1];
    [left, top] = [Math.min(left, x - margin), Math.min(top, y - margin)];
    [right, bottom] = [Math.max(right, x + width + margin), Math.max(bottom, y + height + margin)];
  }
  svg.remove();
  return { x: left, y: top, width: right - left, height: bottom - top };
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
