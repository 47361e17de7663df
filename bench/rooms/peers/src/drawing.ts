/** A stroke frame's header, as in Parlor: kind, epoch, canvas and index. The ops follow it. */
const HEADER_BYTES = 13;
const CANVAS_AT = 5;
const INDEX_AT = 9;
const SNAPSHOT = 2;

/** The ops of one turn, packed in one buffer that is also their snapshot. */
export class Drawing {
  #bytes = Buffer.alloc(HEADER_BYTES);
  #length = HEADER_BYTES;
  #ops = 0;

  /** Canvas 0 stands for the lobby. */
  constructor(readonly canvas = 0) {
    this.#bytes[0] = SNAPSHOT;
    this.#bytes.writeUInt32LE(canvas, CANVAS_AT);
  }

  next(): Drawing {
    return new Drawing(this.canvas + 1);
  }

  /** Keeps a frame's one op, and says whether it was the next in the log. */
  append(frame: Buffer): boolean {
    if (frame.length <= HEADER_BYTES || frame.readUInt32LE(INDEX_AT) !== this.#ops) return false;
    const needed = this.#length + frame.length - HEADER_BYTES;
    if (needed > this.#bytes.length) this.#bytes = Buffer.concat([this.#bytes], needed * 2);
    this.#length += frame.copy(this.#bytes, this.#length, HEADER_BYTES);
    this.#ops += 1;
    return true;
  }

  snapshot(): Buffer {
    return this.#bytes.subarray(0, this.#length);
  }
}
