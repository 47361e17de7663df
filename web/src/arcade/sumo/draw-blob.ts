import { INK, label } from "../kit/effects";
import type { Point } from "../kit/surface";
import { DANGER, DEPTH, disc, hoop, stroke, TURN } from "./draw-ring";
import { BODY, bodyOf, FACES, handOf, type Layer, lookOf, type Mood } from "./looks";
import { BLOB, DASH_COOLDOWN, isTeetering, RING } from "./physics";
import type { Blob, State } from "./rules";
import { angleOf, minus, plus, polar, size, times, turned, unit } from "./vectors";

/** Seconds from the edge to the splash. */
export const FALL_TIME = 0.45;

type Pen = CanvasRenderingContext2D;

/** A blow that a blob still wobbles from. */
export interface Squash {
  angle: number;
  strength: number;
  age: number;
}

interface Moment {
  state: State;
  /** For what sways and bobs. It stands still under reduced motion. */
  seconds: number;
  between: number;
}

const paths = new Map<string, Path2D>();
const FIGURES = [0, 1, 2, 3].map(bodyOf);

function pathOf(outline: string): Path2D {
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  return path;
}

function paint(pen: Pen, layers: Layer[], { x, y }: Point = { x: 0, y: 0 }): void {
  for (const { d, fill, line, isClipped } of layers) {
    pen.save();
    pen.translate(x, y);
    if (isClipped) pen.clip(pathOf(BODY));
    Object.assign(pen, { fillStyle: fill, strokeStyle: INK, lineWidth: line });
    if (fill) pen.fill(pathOf(d));
    if (line) pen.stroke(pathOf(d));
    pen.restore();
  }
}

const placeOf = ({ was, at }: Blob, between: number) => plus(was, minus(at, was), between);

/** Clear of the ring, and still on the screen. */
export const splashOf = ({ at }: Blob) =>
  plus(times(unit(at), Math.min(size(at) + 45, RING + 48)), { x: 0, y: at.y > 0 ? DEPTH : 0 });

function moodOf(blob: Blob, { state, seconds }: Moment): Mood {
  if (state.winner === blob.seat) return "glad";
  if (isTeetering(blob, state.radius)) return "scared";
  if (blob.dazed) return "hurt";
  if (blob.dashing || blob.mind.windUp) return "fierce";
  if (size(blob.steer) > 0.2) return "keen";
  return (seconds + blob.seat * 0.7) % 2.9 > 2.75 ? "blink" : "calm";
}

/** Its shadow, and the dash: a hoop that fills, and an arrow once it is ready. */
export function drawGround(pen: Pen, blob: Blob, { state, between }: Moment): void {
  const at = placeOf(blob, between);
  disc(pen, plus(at, { x: 0, y: 9 }), BLOB, "#2b1b3d30");
  if (!state.settings.dash || state.phase !== "fight") return;
  const { color } = lookOf(blob.seat);
  if (blob.cooldown) {
    hoop(pen, at, BLOB + 11, "#2b1b3d22", 6);
    pen.beginPath();
    pen.arc(at.x, at.y, BLOB + 11, -TURN / 4, TURN * (0.75 - blob.cooldown / DASH_COOLDOWN));
    stroke(pen, "#2b1b3d90", 6);
    return;
  }
  hoop(pen, at, BLOB + 10, color, 6);
  pen.save();
  pen.translate(at.x, at.y);
  pen.rotate(angleOf(blob.facing));
  paint(pen, [{ d: "M56-13l19 13-19 13q5-13 0-26z", fill: color, line: 3.5 }]);
  pen.restore();
}

function stretch(pen: Pen, angle: number, amount: number): void {
  pen.rotate(angle);
  pen.scale(1 + amount, 1 / (1 + amount));
  pen.rotate(-angle);
}

function drawFigure(pen: Pen, { seat, facing }: Blob, mood: Mood, seconds: number): void {
  const isWaving = mood === "scared" || mood === "glad";
  const hands = [-1, 1].map((side) =>
    isWaving
      ? polar(-TURN / 4 + side * (1.1 + 0.45 * Math.sin(seconds * (mood === "glad" ? 11 : 28) + side)), 50)
      : times(turned(facing, side * (mood === "fierce" ? 0.45 : 0.95)), mood === "fierce" ? 49 : 43),
  );
  pen.scale(BLOB / 40, BLOB / 40);
  paint(pen, FIGURES[seat] ?? []);
  paint(pen, FACES[mood], isWaving ? undefined : { x: facing.x * 10, y: facing.y * 7 });
  if (mood !== "glum") for (const hand of hands) paint(pen, handOf(seat), hand);
}

export function drawStanding(pen: Pen, blob: Blob, moment: Moment, squash?: Squash): void {
  const { seconds } = moment;
  const [at, mood] = [placeOf(blob, moment.between), moodOf(blob, moment)];
  const isWindingUp = blob.mind.windUp > 0 && mood === "fierce";
  pen.save();
  pen.translate(at.x + (isWindingUp ? 3 * Math.sin(seconds * 70) : 0), at.y);
  if (mood === "glad") {
    const hop = Math.abs(Math.sin(seconds * 6));
    pen.translate(0, -30 * hop);
    stretch(pen, 0, 0.14 - 0.22 * hop);
  } else if (mood === "scared") {
    pen.rotate(0.35 * unit(at).x + 0.25 * Math.sin(seconds * 20));
  } else {
    stretch(pen, 0, 0.025 * Math.sin(seconds * 5 + blob.seat));
    stretch(pen, angleOf(blob.velocity), size(blob.velocity) / (blob.dashing ? 2200 : 4500));
  }
  if (squash)
    stretch(pen, squash.angle, -squash.strength * Math.cos(squash.age * 26) * Math.exp(-squash.age * 7));
  drawFigure(pen, blob, mood, seconds);
  pen.restore();
  if (isWindingUp) label(pen, "!", plus(at, { x: 44, y: -62 }), 64, DANGER);
}

/** It tumbles into the sea, and then bobs there in a life ring. */
export function drawFallen(pen: Pen, blob: Blob, { seconds }: Moment): void {
  const fallen = blob.fallen ?? 0;
  const part = Math.min(fallen / FALL_TIME, 1);
  const at = plus(blob.at, minus(splashOf(blob), blob.at), part * (2 - part));
  pen.save();
  pen.translate(at.x, at.y);
  if (part < 1) {
    pen.rotate(seconds && Math.sign(blob.at.x) * part * part * 4);
    pen.scale(1 - 0.45 * part, 1 - 0.45 * part);
    drawFigure(pen, blob, "scared", seconds);
  } else {
    const scale = 0.62 * Math.min(1, (fallen - FALL_TIME) * 3);
    pen.translate(0, 3 * Math.sin(seconds * 3 + blob.seat));
    pen.rotate(0.15 * Math.sin(seconds * 2 + blob.seat));
    pen.scale(scale, scale);
    drawFigure(pen, blob, "glum", seconds);
    paint(pen, [
      { d: "M-43 8q43 26 86 0q15 10 5 24q-48 30-96 0q-10-14 5-24z", fill: "#fffdf8", line: 5 },
      { d: "M-28 16l15 4-3 25-17-5zM28 16l-15 4 3 25 17-5z", fill: DANGER, line: 3 },
    ]);
  }
  pen.restore();
}
