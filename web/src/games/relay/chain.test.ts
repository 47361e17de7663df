import { expect, test, vi } from "vitest";
import type { Link } from "../../generated/relay";
import { fateOf } from "./chain";

vi.mock("../../lib/i18n", () => ({}));

const DRAWING: Link = { kind: "drawing", seat: 0, canvas: 1 };
const chain = (word: string, ...captions: string[]): Link[] => [
  { kind: "word", text: word },
  ...captions.flatMap((text): Link[] => [DRAWING, { kind: "caption", seat: 1, text }]),
  DRAWING,
];

test.each([
  [chain("hot dog", "sausage", "A HOT-DOG!"), "survived"],
  [chain("éléphant", "l’elephant rose"), "survived"],
  [chain("🐈", "🐈"), "survived"],
  [chain("🐈", "?"), "changed"],
  [chain("cat", "cat", "caterpillar"), "changed"],
  [chain("cat"), undefined],
])("the fate of chain %# goes by whole words in its last caption", (links, fate) => {
  expect(fateOf(links)).toBe(fate);
});
