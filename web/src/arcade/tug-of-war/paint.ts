/** Outlined shapes, in the field's units. */

import { INK } from "../kit/effects";
import type { Point } from "../kit/surface";

export type Pen = CanvasRenderingContext2D;

export const CREAM = "#fffdf8";
export const MUD = "#6b4026";
export const LIGHT_MUD = "#8a5832";
export const ROPE = "#f0cb85";
export const TEAMS = ["#ff7a6b", "#66b3ff"] as const;
const OUTLINE = 1.3;

export const mix = (from: number, to: number, share: number) => from + (to - from) * share;
export const clamp = (value: number, least = 0, most = 1) => Math.max(least, Math.min(most, value));

function finish(pen: Pen, path: Path2D, fill: string, outline: number): void {
  if (fill) {
    pen.fillStyle = fill;
    pen.fill(path);
  }
  if (!outline) return;
  pen.strokeStyle = INK;
  pen.lineWidth = outline;
  pen.stroke(path);
}

/** `path` is as in SVG. */
export function shape(pen: Pen, path: string, fill = "", outline = OUTLINE): void {
  finish(pen, new Path2D(path), fill, outline);
}

export function oval(
  pen: Pen,
  x: number,
  y: number,
  across: number,
  down: number,
  fill: string,
  outline = OUTLINE,
): void {
  const path = new Path2D();
  path.ellipse(x, y, across, down, 0, 0, 2 * Math.PI);
  finish(pen, path, fill, outline);
}

/** A thick line: a limb, a pole or the rope. */
export function cord(pen: Pen, points: Point[], width: number, color: string, outline = OUTLINE): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  if (outline) Object.assign(pen, { strokeStyle: INK, lineWidth: width + 2 * outline }).stroke();
  Object.assign(pen, { strokeStyle: color, lineWidth: width }).stroke();
}

/** Runs `draw` in a frame that is moved and turned. */
export function placed(pen: Pen, { x, y }: Point, angle: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  draw();
  pen.restore();
}
