import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { newFarm } from "./farm";
import { Slot } from "./save";

const KEY = "parlor.v1.farm.endless.Ours";
const stored = new Map();

function useStorage(setItem) {
  const localStorage = { getItem: (key) => stored.get(key) ?? null, setItem };
  vi.stubGlobal("localStorage", localStorage);
  vi.stubGlobal("window", { localStorage });
}
beforeEach(() => {
  stored.clear();
  useStorage((key, text) => stored.set(key, text));
});
afterEach(() => vi.unstubAllGlobals());

// Version 1, spelt out: a farm that was saved like this must always open.
const farm = {
  day: 4,
  coins: 7,
  earned: 50,
  seed: "carrot",
  plots: [{ crop: "pumpkin", age: 2, isWet: true }, "soil", ...Array(22).fill("grass")],
  basket: { turnip: 1, carrot: 0, pumpkin: 0 },
};
const saveWith = (changes) => JSON.stringify({ version: 1, farm: { ...farm, ...changes }, isOver: false });
const withPlot = (plot) => saveWith({ coins: 99, plots: farm.plots.with(0, plot) });

test("a farm comes back as it was saved, under its own title and goal alone", () => {
  expect(new Slot("Ours").save(farm)).toBe("saved");
  expect(stored.get(KEY)).toBe(saveWith({}));
  expect(new Slot("Ours").load()).toEqual({ kind: "farm", farm });
  expect(new Slot("Theirs").load().kind).toBe("none");
  expect(new Slot("Ours", { coins: 600, days: 15 }).load().kind).toBe("none");
});

test.each([
  ["cut short", saveWith({}).slice(0, 90)],
  ["empty", ""],
  ["null", "null"],
  ["with no version", JSON.stringify({ farm })],
  ["with coins as text", saveWith({ coins: "7" })],
  ["with no basket", saveWith({ basket: null })],
  ["with a plot missing", saveWith({ plots: farm.plots.slice(0, 23) })],
  ["with an unknown crop", withPlot({ crop: "toString", age: 0, isWet: false })],
  ["with a plant that would outgrow its days", withPlot({ crop: "turnip", age: 2, isWet: true })],
  ["that is a dead end", saveWith({ ...newFarm(), coins: 1 })],
])("a save %s is damaged, and is left as it is", (_, text) => {
  stored.set(KEY, text);
  expect([new Slot("Ours").load().kind, stored.get(KEY)]).toEqual(["damaged", text]);
});

test("a newer save is told from a damaged one", () => {
  stored.set(KEY, '{"version":2}');
  expect(new Slot("Ours").load().kind).toBe("newer");
});

test("one tab does not overwrite what another has saved", () => {
  const [one, other] = [new Slot("Ours"), new Slot("Ours")];
  for (const slot of [one, other]) slot.load();
  expect([one.save(farm), other.save(newFarm())]).toEqual(["saved", "overtaken"]);
  expect(other.load()).toEqual({ kind: "farm", farm });
});

test("a season that is over leaves only its record", () => {
  const slot = new Slot("Ours", { coins: 600, days: 15 });
  slot.save(farm, true);
  expect([slot.load().kind, ...[14, 15, 13].map((day) => slot.record(day))]).toEqual(["none", 14, 14, 13]);
});

test("full storage is reported", () => {
  useStorage(() => {
    throw new Error("full");
  });
  expect(new Slot("Full").save(farm)).toBe("blocked");
});
