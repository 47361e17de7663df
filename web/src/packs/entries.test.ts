import { expect, test } from "vitest";
import { blankEntry, filledIn } from "./entries";

test("empty rows and answers go, and the right answers keep their marks", () => {
  const question = { question: "Q", answers: ["", "a", " ", "b", "c"], correct: [1, 4] };
  expect(filledIn([blankEntry("questions"), question, " ", { a: "", b: "x" }])).toEqual([
    { question: "Q", answers: ["a", "b", "c"], correct: [0, 2] },
    { a: "", b: "x" },
  ]);
});

test("an empty answer that is marked right stays, so that no other becomes the right one", () => {
  const question = { question: "Q", answers: ["", "wrong"], correct: [0] };
  expect(filledIn([question])).toEqual([question]);
});
