/** What a person sees on a page. */

import { createHash } from "node:crypto";

export const textOf = (page, selector) => page.locator(selector).first().innerText();

export async function pictureOf(page) {
  const image = await page.locator(".picture").evaluate((canvas) => canvas.toDataURL());
  return createHash("sha256").update(image).digest("hex");
}

/** In the units of the 800x600 canvas. */
export function colorAt(page, x, y) {
  return page.locator(".picture").evaluate(
    (canvas, [x, y]) => [
      ...canvas
        .getContext("2d")
        .getImageData(x * 2, y * 2, 1, 1)
        .data.slice(0, 3),
    ],
    [x, y],
  );
}

export async function scoresOf(page) {
  const read = (rows) =>
    rows.map((row) => [row.querySelector("bdi").textContent, +row.querySelector("b").textContent]);
  return Object.fromEntries(await page.locator(".scoreboard li").evaluateAll(read));
}

export const secondsLeft = async (page) => Number(await page.getByRole("timer").innerText());

export const [WHITE, BLACK, RED] = [
  [255, 255, 255],
  [28, 22, 38],
  [232, 51, 46],
];
