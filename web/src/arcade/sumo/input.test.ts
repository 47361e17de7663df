import { expect, test } from "vitest";
import { checked, isBindable, rebound, USUAL } from "./bindings";
import { seated } from "./gamepads";

const gamepad = (index, held = [], axes = [0, 0], mapping = "standard") => ({
  index,
  axes,
  mapping,
  connected: true,
  buttons: Array.from({ length: 16 }, (_, button) => ({ pressed: held.includes(button) })),
});
const indexes = (pads) => pads.map((pad) => pad?.index);

test("a gamepad joins when used, and keeps its seat while others come and go", () => {
  const wheel = gamepad(0, [], [-1, -1], "");
  let pads = seated([], [wheel, gamepad(1), gamepad(2, [0])]);
  expect(indexes(pads)).toEqual([2, undefined, undefined, undefined]);
  pads = seated(pads, [wheel, gamepad(1, [], [1, 0]), gamepad(2)]);
  pads = seated(pads, [wheel, gamepad(1), null]);
  expect(indexes(pads)).toEqual([undefined, 1, undefined, undefined]);
  pads = seated(
    pads,
    [1, 3, 4, 5, 6].map((index) => gamepad(index, [0])),
  );
  expect(indexes(pads)).toEqual([3, 1, 4, 5]);
});

test("a drifting stick is still, the d-pad steers, and a held button dashes once", () => {
  const joined = seated([], [gamepad(0, [0], [0.1, -0.1])]);
  expect(joined[0]).toMatchObject({ steer: { x: 0, y: 0 }, dashes: true });
  expect(seated(joined, [gamepad(0, [0, 14])])[0]).toMatchObject({ steer: { x: -1, y: 0 }, dashes: false });
  expect(seated(joined, [gamepad(0, [], [0, 0.9])])[0].steer).toEqual({ x: 0, y: 1 });
});

test("a key that is taken changes places, so that each has one job", () => {
  const swapped = rebound(USUAL, "KeyE", "Slash");
  expect([swapped[0][4], swapped[1][4]]).toEqual(["Slash", "KeyE"]);
  expect(checked(swapped)).toBe(swapped);
  expect(["Escape", "ControlLeft", "F5", "", "ShiftLeft", "Space"].filter(isBindable)).toEqual([
    "ShiftLeft",
    "Space",
  ]);
});

test("damaged keys from storage give way to the usual ones", () => {
  const damaged = [
    undefined,
    "KeyW",
    [],
    USUAL.slice(1),
    USUAL.with(0, USUAL[1]),
    USUAL.with(0, [1, 2, 3, 4, 5]),
  ];
  for (const kept of damaged) expect(checked(kept)).toBe(USUAL);
});
