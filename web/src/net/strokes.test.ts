import { beforeEach, expect, test, vi } from "vitest";
import { decodeOps, encodeOps } from "../canvas/ops";
import { Stroke } from "../canvas/stroke";
import { StrokeStream } from "./strokes";

const [APPEND, SNAPSHOT] = [1, 2];
const fill = (color) => ({ kind: "fill", color, at: [1, 1] });

let stream: StrokeStream;
let sent = [];
let fetched = [];

function follow(epoch, canvas = {}) {
  stream.follow({ number: 1, epoch, canvases: [{ id: 0, writable: true, finished: false, ...canvas }] });
}

function receive(kind, epoch, index, ops) {
  const frame = encodeOps(ops, 13);
  frame.set([kind, epoch, 0, 0, 0, 0, 0, 0, 0, index]);
  stream.receive(frame.buffer);
}

function draw(...colors) {
  for (const color of colors) stream.draw(0, fill(color));
  vi.advanceTimersByTime(100);
}

const shown = () => stream.drawing(0).ops.get();

beforeEach(() => {
  vi.useFakeTimers();
  [sent, fetched] = [[], []];
  stream = new StrokeStream({
    send: (frame) => sent.push({ index: frame[9], ops: decodeOps(frame.subarray(13)) }),
    fetch: (canvas) => new Promise(() => fetched.push(canvas)),
  });
  follow(1);
  receive(SNAPSHOT, 1, 0, []);
});

test("many pointer moves between two messages travel as one op", () => {
  const stroke = new Stroke([0, 0], { color: 0, size: 4 }, (op) => stream.draw(0, op));
  for (let x = 10; x < 100; x += 10) stroke.moveTo([x, 0]);
  vi.advanceTimersByTime(100);
  expect(sent).toEqual([{ index: 0, ops: shown() }]);
  expect(shown()).toHaveLength(1);
});

test("what was drawn while the socket was down is sent once it is back", () => {
  draw(1, 2);
  stream.interrupt();
  draw(3);
  sent = [];
  receive(SNAPSHOT, 1, 0, [fill(1)]);
  draw();
  expect(sent).toEqual([{ index: 1, ops: [fill(2), fill(3)] }]);
});

test("after a crash, what the server lost is dropped", () => {
  draw(1, 2);
  stream.interrupt();
  sent = [];
  follow(2);
  receive(SNAPSHOT, 2, 0, [fill(1)]);
  receive(APPEND, 1, 1, [fill(9)]);
  draw();
  expect([shown(), sent]).toEqual([[fill(1)], []]);
});

test("after a refusal the server's log replaces this device's", () => {
  draw(1, 2);
  stream.refused();
  draw(3);
  receive(SNAPSHOT, 1, 0, [fill(1)]);
  expect([shown(), fetched]).toEqual([[fill(1)], [0]]);
});

test("a reader that sees a gap asks for the whole log", () => {
  follow(1, { writable: false });
  receive(APPEND, 1, 0, [fill(1)]);
  receive(APPEND, 1, 5, [fill(6)]);
  expect([shown(), fetched]).toEqual([[fill(1)], [0]]);
});
