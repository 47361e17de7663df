/** Draw ops and their bytes. `crates/canvas` has the same in Rust, and checks what it receives. */

export const WIDTH = 1600;
export const HEIGHT = 1200;
/** How far a line may run past the edge. */
export const MARGIN = 64;
export const PAPER = 0xffffff;

/** In raster pixels, two to each unit of the 800x600 canvas. */
export type Point = [x: number, y: number];

/** A colour is 0xRRGGBB. A size is a brush's width in canvas units. */
export type Op =
  | { kind: "line"; color: number; size: number; points: Point[]; joined: boolean }
  | { kind: "fill"; color: number; at: Point }
  | { kind: "undo" }
  | { kind: "clear" };

const [LINE, JOINED_LINE, FILL, UNDO, CLEAR] = [1, 2, 3, 4, 5];

/** The ops' bytes, after `headerBytes` left free for the caller. */
export function encodeOps(ops: Op[], headerBytes = 0): Uint8Array<ArrayBuffer> {
  const bytes = new Array<number>(headerBytes).fill(0);
  const short = (value: number) => bytes.push(value, value >> 8);
  for (const op of ops) {
    if (op.kind === "line") {
      bytes.push(op.joined ? JOINED_LINE : LINE, op.color >> 16, op.color >> 8, op.color, op.size);
      short(op.points.length);
      op.points.flat().forEach(short);
    } else if (op.kind === "fill") {
      bytes.push(FILL, op.color >> 16, op.color >> 8, op.color);
      op.at.forEach(short);
    } else {
      bytes.push(op.kind === "undo" ? UNDO : CLEAR);
    }
  }
  return new Uint8Array(bytes);
}

export function decodeOps(bytes: Uint8Array): Op[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let offset = 0;
  const byte = () => view.getUint8(offset++);
  const unsigned = () => byte() | (byte() << 8);
  const signed = () => (unsigned() << 16) >> 16;
  const color = () => (byte() << 16) | (byte() << 8) | byte();
  const point = (): Point => [signed(), signed()];
  const ops: Op[] = [];
  while (offset < bytes.length) {
    const tag = byte();
    if (tag === LINE || tag === JOINED_LINE) {
      const brush = { color: color(), size: byte(), joined: tag === JOINED_LINE };
      ops.push({ kind: "line", ...brush, points: Array.from({ length: unsigned() }, point) });
    } else if (tag === FILL) {
      ops.push({ kind: "fill", color: color(), at: point() });
    } else {
      ops.push({ kind: tag === UNDO ? "undo" : "clear" });
    }
  }
  return ops;
}

/** The ops that have not been undone. */
export function standingOps(ops: Op[]): Op[] {
  const kept: Op[] = [];
  for (const op of ops) {
    if (op.kind !== "undo") {
      kept.push(op);
      continue;
    }
    let undone = kept.pop();
    while (undone?.kind === "line" && undone.joined) undone = kept.pop();
  }
  return kept;
}

/** The ops that show: those standing, since the last clear that stands. */
export function visibleOps(ops: Op[]): Op[] {
  const standing = standingOps(ops);
  return standing.slice(standing.findLastIndex((op) => op.kind === "clear") + 1);
}
