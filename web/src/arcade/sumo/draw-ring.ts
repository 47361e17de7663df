import { INK } from "../kit/effects";
import type { Point } from "../kit/surface";
import { RING } from "./physics";
import { polar, STILL } from "./vectors";

export const TURN = 2 * Math.PI;
export const SAND = "#ffe9bd";
export const CLAY = "#c9814a";
export const DANGER = "#e5364f";
/** From the top of the ring down to the water. */
export const DEPTH = 26;

type Pen = CanvasRenderingContext2D;

export function disc(pen: Pen, { x, y }: Point, radius: number, fill: string): void {
  pen.beginPath();
  pen.arc(x, y, Math.max(radius, 0), 0, TURN);
  pen.fillStyle = fill;
  pen.fill();
}

export function stroke(pen: Pen, color: string, width: number): void {
  pen.strokeStyle = color;
  pen.lineWidth = width;
  pen.stroke();
}

export function hoop(pen: Pen, { x, y }: Point, radius: number, color: string, width: number): void {
  pen.beginPath();
  pen.arc(x, y, Math.max(radius, 0), 0, TURN);
  stroke(pen, color, width);
}

/** `isAlarmed` turns the straw rope into warning stripes. */
export function drawRing(pen: Pen, radius: number, seconds: number, isAlarmed: boolean): void {
  const foot = { x: 0, y: DEPTH };
  for (const lag of [0, 0.5]) {
    const spread = (seconds / 4 + lag) % 1;
    hoop(pen, foot, radius + 8 + spread * 50, `rgba(255,255,255,${0.45 * (1 - spread)})`, 5);
  }
  if (radius <= 0) return;
  hoop(pen, foot, radius + 6, "#ffffffb0", 14);
  disc(pen, foot, radius, CLAY);
  stroke(pen, INK, 6);
  disc(pen, STILL, radius, SAND);
  stroke(pen, INK, 6);
  for (let raked = 70; raked < radius - 40; raked += 48) hoop(pen, STILL, raked, "#f7d9a0", 5);
  if (radius > 70) {
    pen.beginPath();
    for (const side of [-1, 1]) {
      pen.moveTo(side * 16 - 18, side * -16 - 18);
      pen.lineTo(side * 16 + 18, side * -16 + 18);
    }
    stroke(pen, "#fffdf8", 9);
  }
  if (radius > 24) drawRope(pen, radius - 11, isAlarmed);
}

function drawRope(pen: Pen, radius: number, isAlarmed: boolean): void {
  hoop(pen, STILL, radius, INK, 23);
  stroke(pen, isAlarmed ? "#fffdf8" : "#eebb5e", 16);
  const twists = Math.ceil((radius / RING) * 4) * 12;
  pen.beginPath();
  for (let twist = 0; twist < twists; twist++) {
    const angle = (twist * TURN) / twists;
    const [from, to] = [polar(angle, radius - 5), polar(angle + 9 / radius, radius + 5)];
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
  }
  stroke(pen, isAlarmed ? DANGER : "#a86a2c", isAlarmed ? 10 : 4);
}
