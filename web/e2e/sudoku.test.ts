import { expect, test } from "vitest";
import { press } from "./support/actions";
import { PHONE } from "./support/browser";
import { expectUsable, startGame } from "./support/classics";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

const squares = (page) => page.locator(".cells > button");
/** Row by row, with 0 for a blank. */
const digitsOf = (page): Promise<number[]> =>
  squares(page).evaluateAll((cells) => cells.map((cell) => Number(cell.ariaLabel[4]) || 0));

const groupsOf = (cell: number) => [cell >> 2, cell & 3, cell & 0b1010];
const sees = (a: number, b: number) => groupsOf(a).some((group, kind) => group === groupsOf(b)[kind]);

function solutionsOf(digits: number[]): number[][] {
  const blank = digits.indexOf(0);
  if (blank < 0) return [digits];
  return [1, 2, 3, 4]
    .filter((digit) => !digits.some((other, cell) => other === digit && sees(cell, blank)))
    .flatMap((digit) => solutionsOf(digits.with(blank, digit)));
}

test("a clash is named, a hint teaches, and taps and keys solve the puzzle", async () => {
  const page = await devices().open(PHONE);
  await startGame(page, server().insecureUrl, "sudoku");
  const puzzle = await digitsOf(page);
  const [solution, ...others] = solutionsOf(puzzle);
  expect(others).toEqual([]);

  const given = puzzle.findIndex(
    (digit, cell) => digit && puzzle.some((other, at) => !other && sees(at, cell)),
  );
  const blank = puzzle.findIndex((digit, cell) => !digit && sees(cell, given));
  await squares(page).nth(blank).tap();
  await press(page, `${puzzle[given]}`);
  await page.getByRole("heading", { name: /^There is already a \d in .+, at [A-D]\d\.$/ }).waitFor();
  expect(await page.locator(".clashing").getAttribute("aria-label")).toContain(`${puzzle[given]}, given`);

  await press(page, `${solution[blank]}`);
  await expect.poll(() => digitsOf(page)).toEqual(puzzle.with(blank, solution[blank]));
  await press(page, "Erase");
  await expect.poll(() => digitsOf(page)).toEqual(puzzle);

  await press(page, "Hint");
  await page.getByRole("heading", { name: /^[A-D]\d is \d: / }).waitFor();
  await expectUsable(page);
  for (const [cell, digit] of (await digitsOf(page)).entries()) {
    if (!digit) await squares(page).nth(cell).press(`${solution[cell]}`);
  }
  await page.getByRole("heading", { name: "Solved with 1 hint!" }).waitFor();
});
