import { expect, test } from "vitest";
import shapes from "../../../../crates/canvas/src/shapes.rs?raw";
import { COLORS } from "./colors";

test("the palette has the colours that agents and bots can name", () => {
  const named = [...shapes.matchAll(/\("\w+", (0x\w{6})\)/g)].map(([, color]) => Number(color));
  expect(COLORS).toEqual([...new Set(named)]);
});
