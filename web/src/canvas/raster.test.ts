import { createHash } from "node:crypto";
import { inflateSync } from "node:zlib";
import { expect, test } from "vitest";
import vectors from "../../../crates/canvas/tests/vectors.json";
import { decodeOps, encodeOps, WIDTH } from "./ops";
import { pngOf } from "./png";
import { Raster } from "./raster";
import { Stroke } from "./stroke";

const hashOf = (bytes) => createHash("sha256").update(bytes).digest("hex");
const opsOf = (vector) => decodeOps(Buffer.from(vector.ops, "hex"));

test("the vectors hold 200 random logs, with fills and undo", () => {
  const random = vectors.filter(({ name }) => name.startsWith("random")).map(opsOf);
  const having = (kind) => random.filter((ops) => ops.some((op) => op.kind === kind)).length;
  expect(random).toHaveLength(200);
  expect(Math.min(having("fill"), having("undo"))).toBeGreaterThan(150);
});

test.each(vectors)("the same bytes and pixels as Rust: $name", (vector) => {
  const raster = new Raster();
  raster.paint(opsOf(vector));
  expect(hashOf(raster.rgba)).toBe(vector.pixels);
  expect(Buffer.from(encodeOps(opsOf(vector))).toString("hex")).toBe(vector.ops);
});

test("painting op by op, and showing only the changed rows, ends in the same picture", () => {
  const raster = new Raster();
  const screen = new Uint8ClampedArray(raster.rgba.length);
  for (const vector of vectors.slice(0, 80)) {
    const ops = opsOf(vector);
    for (let count = 0; count <= ops.length; count++) {
      const [top, rows] = raster.paint(ops.slice(0, count));
      screen.set(raster.rgba.subarray(top * WIDTH * 4, (top + rows) * WIDTH * 4), top * WIDTH * 4);
    }
    expect(hashOf(screen), vector.name).toBe(vector.pixels);
  }
});

test("a saved PNG holds exactly the raster's pixels", async () => {
  const raster = new Raster();
  raster.paint(opsOf(vectors[5]));
  const png = Buffer.from(await (await pngOf(raster)).arrayBuffer());
  const rows = inflateSync(png.subarray(png.indexOf("IDAT") + 4, -16));
  expect(hashOf(rows.filter((_, index) => index % (WIDTH * 4 + 1)))).toBe(vectors[5].pixels);
  expect(png.subarray(-12).toString("hex")).toBe("0000000049454e44ae426082");
});

test("a stroke is one unbroken line that stays within the margin and ends at the pointer", () => {
  const ops = [];
  const stroke = new Stroke([10.4, 10.4], { color: 0, size: 4 }, (op) => ops.push(op));
  stroke.moveTo([500, -9000]);
  stroke.moveTo([900, 300]);
  stroke.finish();
  expect(ops.map((op) => op.joined)).toEqual([false, true, true, true]);
  expect(ops.slice(1).map((op) => op.points[0])).toEqual(ops.slice(0, -1).map((op) => op.points.at(-1)));
  expect(Math.min(...ops.flatMap((op) => op.points.flat()))).toBe(-64);
  expect(ops.at(-1).points.at(-1)).toEqual([900, 300]);
});
