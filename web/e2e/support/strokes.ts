/** Stroke frames, as the protocol's reference describes them. */

const HEADER_BYTES = 13;
const [APPEND, SNAPSHOT] = [1, 2];

/** Of each op that `dash` makes. */
export const DASH_BYTES = 15;

/** A black line, 60 units to the right from a point of the 800x600 canvas. */
export function dash(x: number, y: number): Buffer {
  const op = Buffer.alloc(DASH_BYTES);
  op.set([1, 28, 22, 38, 10, 2, 0]);
  for (const [index, unit] of [x, y, x + 60, y].entries()) op.writeInt16LE(unit * 2, 7 + index * 2);
  return op;
}

export function appendFrame(epoch: number, canvas: number, index: number, ops: Buffer): Buffer {
  const header = Buffer.alloc(HEADER_BYTES, APPEND);
  for (const [place, field] of [epoch, canvas, index].entries()) header.writeUInt32LE(field, 1 + place * 4);
  return Buffer.concat([header, ops]);
}

export const readFrame = (frame: Buffer) => ({
  isSnapshot: frame[0] === SNAPSHOT,
  epoch: frame.readUInt32LE(1),
  canvas: frame.readUInt32LE(5),
  ops: frame.subarray(HEADER_BYTES),
});
