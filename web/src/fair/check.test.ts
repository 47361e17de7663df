import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { check } from "./check";

const fixture = (game) =>
  JSON.parse(readFileSync(new URL(`../../../crates/parlor/tests/fixtures/${game}-1.json`, import.meta.url)));
const failures = (...args) =>
  Object.entries(check(...args)).flatMap(([part, holds]) => (holds === false ? [part] : []));

const played = fixture("tic-tac-toe");
const moves = played.actions.flatMap(({ action }) => action ?? []);
const OTHER = "ab".repeat(32);

test("the page's hashes are those of the engine", () => {
  const { commitment, binding, chain, nonces, outcome } = played;
  const seen = {
    promised: commitment,
    commitment,
    binding,
    chains: [binding, chain],
    nonce: nonces[0],
    moves,
  };
  expect(failures(played, seen, outcome)).toEqual([]);
  expect(check(fixture("sketch"), {})).toMatchObject({ seed: true, terms: true, moves: true, promise: null });
});

test.for([
  ["seed", { seed: OTHER }],
  ["terms", { deck: ["extra"] }],
  ["moves", { actions: played.actions.slice(1) }],
  ["outcome", { outcome: { ...played.outcome, winners: [7] } }],
])("a transcript with another %s fails there", ([part, change]) => {
  expect(failures({ ...played, ...change }, {}, played.outcome)).toEqual([part]);
});

test.for([
  ["promise", { promised: OTHER }],
  ["seed", { commitment: OTHER }],
  ["terms", { binding: OTHER }],
  ["nonce", { nonce: OTHER }],
  ["moves", { chains: [OTHER] }],
  ["moves", { moves: moves.toReversed() }],
])("a sound transcript of another game than the page saw fails at %s", ([part, seen]) => {
  expect(failures(played, seen)).toEqual([part]);
});

test("private votes are not looked for, but only in a game that has them", () => {
  const totals = fixture("would-you-rather-totals");
  expect(check(totals, { moves: [{ type: "vote", side: "a" }] })).toMatchObject({ terms: true, moves: null });
  expect(failures({ ...totals, totals: [] }, {})).toEqual(["moves"]);
  expect(failures({ ...totals, game: "spy" }, {})).toEqual(["terms", "moves"]);
});
