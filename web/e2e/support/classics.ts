import type { Page } from "playwright-core";
import { expect } from "vitest";
import { press } from "./actions";
import { faultsOf } from "./faults";

/** Starts a game from its start screen. `choices` are the labels of a level or of settings. */
export async function startGame(page: Page, home: string, game: string, ...choices: string[]): Promise<void> {
  await page.goto(`${home}/play/${game}`);
  for (const label of choices) await page.getByLabel(label, { exact: true }).click();
  await press(page, /^Play( the computer)?$/);
  await page.locator(".board-frame").waitFor();
}

/** Calls `move` whenever `ready` is on the page, until the result shows. Returns its headline. */
export async function playOut(page: Page, ready: string, move: () => Promise<unknown>): Promise<string> {
  for (;;) {
    await page.locator(`.verdict, ${ready}`).first().waitFor();
    if (await page.locator(".verdict").count()) return page.locator(".verdict h1").innerText();
    await move();
  }
}

/** No serious accessibility finding, no small target, and nothing off the screen. */
export async function expectUsable(page: Page): Promise<void> {
  const offScreen = await page.locator(".board-frame button").evaluateAll((buttons) =>
    buttons
      .filter((button) => !button.closest(".verdict"))
      .filter((button) => button.getBoundingClientRect().bottom > innerHeight + 1)
      .map((button) => `off the screen: ${button.outerHTML}`),
  );
  const overlaps = await page.locator(".board-frame").evaluate((frame) => {
    const [arena, status] = [".arena", ".status"].map((part) =>
      frame.querySelector(`:scope > ${part}`)?.getBoundingClientRect(),
    );
    const isApart = arena && status && (arena.bottom <= status.top || arena.right <= status.left);
    return isApart && arena.height > 150 ? [] : ["the arena is squeezed, or under the status"];
  });
  expect([...(await faultsOf(page)), ...offScreen, ...overlaps]).toEqual([]);
}
