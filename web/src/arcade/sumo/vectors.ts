import type { Point } from "../kit/surface";

export const STILL: Point = { x: 0, y: 0 };

export const size = ({ x, y }: Point) => Math.sqrt(x * x + y * y);
export const dot = (one: Point, other: Point) => one.x * other.x + one.y * other.y;
export const times = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });
export const plus = (one: Point, other: Point, factor = 1): Point => ({
  x: one.x + other.x * factor,
  y: one.y + other.y * factor,
});
export const minus = (one: Point, other: Point) => plus(one, other, -1);
export const unit = (point: Point) => times(point, 1 / (size(point) || 1));
export const capped = (point: Point, most = 1) => times(point, most / Math.max(size(point), most));
export const angleOf = ({ x, y }: Point) => Math.atan2(y, x);
export const polar = (angle: number, length = 1): Point => ({
  x: Math.cos(angle) * length,
  y: Math.sin(angle) * length,
});
export const turned = (point: Point, angle: number) => polar(angleOf(point) + angle, size(point));
