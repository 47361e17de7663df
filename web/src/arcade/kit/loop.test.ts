import { expect, test } from "vitest";
import { atEachFrameRate } from "./frame-rates";
import { Loop } from "./loop";

const rules = {
  stepTime: 1000 / 120,
  step: (state) => state.steps++,
  apply: (state, input, at) => state.heard.push([input, state.steps, at]),
};
const begin = () => ({ steps: 0, heard: [] });

test("an input lands in the step of its time stamp, at any frame rate", () => {
  const script = Array.from({ length: 300 }, (_, n) => [n * 25 + (n % 3) * 0.7, n]);
  const expected = { steps: 1200, heard: script.map(([at, n]) => [n, Math.floor((at * 120) / 1000), at]) };
  expect(atEachFrameRate(rules, begin, script, 10)).toEqual([expected, expected, expected]);
});

test("inputs of one frame count in the order that they happened", () => {
  const loop = new Loop(rules, begin());
  loop.advance(0);
  loop.send("second", 3);
  loop.send("first", 2);
  loop.advance(16);
  expect(loop.state.heard.map(([input]) => input)).toEqual(["first", "second"]);
});

test("a pause takes no time and no input, and a stall is not caught up with", () => {
  const loop = new Loop(rules, begin());
  loop.advance(0);
  loop.pause();
  loop.send("tap", 5);
  loop.advance(60_000);
  expect(loop.state).toEqual(begin());
  loop.advance(70_000);
  expect(loop.state).toEqual({ steps: 30, heard: [] });
});
