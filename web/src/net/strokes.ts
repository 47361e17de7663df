import { decodeOps, encodeOps, type Op, type Point } from "../canvas/ops";
import type { TableView } from "../generated/protocol";
import { Value } from "../lib/value";

const APPEND = 1;
const SNAPSHOT = 2;
const HEADER_BYTES = 13;
/** Never more than one message a frame, and the same pace on a 120 Hz screen. */
const SEND_EVERY = 30;
const FETCH_AGAIN_AFTER = 1_000;
/** Together these keep a frame under the server's limit. */
const MOST_POINTS_IN_AN_OP = 200;
const MOST_OPS_IN_A_FRAME = 32;

interface Wire {
  send(frame: Uint8Array<ArrayBuffer>): void;
  /** Asks for a canvas's whole log, which arrives before the answer. */
  fetch(canvas: number): Promise<{ refusal?: { code: string } }>;
}

/** This device's copy of one canvas's log. */
export class Drawing {
  readonly ops = new Value<Op[]>([]);
  /** Whether the server's log is known to be the first `sent` of these ops. */
  inStep = false;
  sent = 0;
  /** Whether it holds ops of this device's own that the server should get. */
  written = false;
  writable = false;
  fetching?: Promise<void>;
}

/** Keeps the canvases of the game on the table in step with the server. */
export class StrokeStream {
  private table?: TableView;
  private drawings = new Map<number, Drawing>();
  private sending?: ReturnType<typeof setTimeout>;

  constructor(private wire: Wire) {}

  drawing(canvas: number): Drawing {
    const drawing = this.drawings.get(canvas) ?? new Drawing();
    this.drawings.set(canvas, drawing);
    return drawing;
  }

  follow(table: TableView | null): void {
    if (table?.number !== this.table?.number) {
      this.drawings.clear();
    } else if (table?.epoch !== this.table?.epoch) {
      // The server has restarted, and what it lost is lost for everyone.
      for (const drawing of this.drawings.values()) drawing.inStep = drawing.written = false;
    }
    this.table = table ?? undefined;
    for (const { id, writable, finished } of table?.canvases ?? []) {
      const drawing = this.drawing(id);
      drawing.writable = writable;
      // The last strokes may have come too late to count.
      if (finished && drawing.written) drawing.inStep = drawing.written = false;
    }
  }

  /** The socket is lost, and with it whatever was on its way. */
  interrupt(): void {
    for (const drawing of this.drawings.values()) drawing.inStep = false;
  }

  /** Some strokes did not count, so the server's log replaces this device's. */
  refused(): void {
    for (const [canvas, drawing] of this.drawings) {
      if (!drawing.written) continue;
      drawing.inStep = drawing.written = false;
      this.load(canvas);
    }
  }

  /** Resolves once the log is the server's, or the canvas is out of reach. */
  load(canvas: number): Promise<void> {
    const drawing = this.drawing(canvas);
    const isCurrent = () => this.drawings.get(canvas) === drawing;
    const fetch = async () => {
      while (!drawing.inStep && isCurrent()) {
        const { refusal } = await this.wire.fetch(canvas);
        if (refusal?.code === "canvas-unknown") return;
        if (!drawing.inStep) await new Promise((resolve) => setTimeout(resolve, FETCH_AGAIN_AFTER));
      }
    };
    drawing.fetching ??= fetch().finally(() => {
      drawing.fetching = undefined;
    });
    return drawing.fetching;
  }

  receive(frame: ArrayBuffer): void {
    const header = new DataView(frame);
    const [canvas, index] = [header.getUint32(5, true), header.getUint32(9, true)];
    if (header.getUint32(1, true) !== this.table?.epoch) return;
    const ops = decodeOps(new Uint8Array(frame, HEADER_BYTES));
    const drawing = this.drawing(canvas);
    if (header.getUint8(0) === SNAPSHOT) {
      // What was drawn while the socket was down is kept, and sent now.
      const keepsOwn = drawing.written && !drawing.fetching && drawing.ops.get().length >= ops.length;
      drawing.inStep = true;
      drawing.sent = ops.length;
      drawing.written = keepsOwn;
      if (keepsOwn) this.sendSoon();
      else drawing.ops.set(ops);
    } else if (drawing.inStep && index === drawing.ops.get().length) {
      drawing.sent += ops.length;
      drawing.ops.set(drawing.ops.get().concat(ops));
    } else {
      drawing.inStep = false;
      this.load(canvas);
    }
  }

  /** Shows an op at once, and sends it with the next message. */
  draw(canvas: number, op: Op): void {
    const drawing = this.drawing(canvas);
    if (!drawing.writable) return;
    const ops = drawing.ops.get();
    const unsent = ops.length > drawing.sent ? ops.at(-1) : undefined;
    if (op.kind === "line" && unsent?.kind === "line" && continues(unsent.points, op)) {
      unsent.points.push(...op.points.slice(1));
    } else {
      ops.push(op);
    }
    drawing.written = true;
    drawing.ops.set(ops);
    this.sendSoon();
  }

  private sendSoon(): void {
    this.sending ??= setTimeout(() => {
      this.sending = undefined;
      for (const [canvas, drawing] of this.drawings) this.send(canvas, drawing);
    }, SEND_EVERY);
  }

  private send(canvas: number, drawing: Drawing): void {
    const ops = drawing.ops.get().slice(drawing.sent, drawing.sent + MOST_OPS_IN_A_FRAME);
    if (!this.table || !drawing.inStep || !drawing.writable || !ops.length) return;
    const frame = encodeOps(ops, HEADER_BYTES);
    const header = new DataView(frame.buffer);
    header.setUint8(0, APPEND);
    header.setUint32(1, this.table.epoch, true);
    header.setUint32(5, canvas, true);
    header.setUint32(9, drawing.sent, true);
    this.wire.send(frame);
    drawing.sent += ops.length;
    this.sendSoon();
  }
}

/** Whether a piece of a stroke can be added to the op before it. */
function continues(points: Point[], piece: Op & { kind: "line" }): boolean {
  return piece.joined && points.at(-1) === piece.points[0] && points.length < MOST_POINTS_IN_AN_OP;
}
