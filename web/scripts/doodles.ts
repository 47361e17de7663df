/** The drawings in the screenshots and the animation, made with the page's own tools. */

import type { Page } from "playwright-core";
import { arc, draw, type Path, press } from "../e2e/support/actions";

interface Doodle {
  lines: Path[];
  fills: [color: string, ...at: Path][];
}

/** A line through the points, slowing at each so that its corners stay sharp. */
function corners(...points: Path): Path {
  return points.flatMap(([x, y], index): Path => {
    const [nextX, nextY] = points[index + 1] ?? [x, y];
    return [0, 0.06, 0.94].map((t) => [x + (nextX - x) * t, y + (nextY - y) * t]);
  });
}

const wave = (y: number): Path =>
  Array.from({ length: 22 }, (_, step) => [step ? step * 40 : 1, y + (step % 2) * 24]);

// biome-ignore format: one stroke a line reads best
export const DOODLES: Record<string, Doodle> = {
  lighthouse: {
    lines: [
      corners([300, 480], [345, 200], [455, 202], [502, 480]),
      corners([328, 298], [472, 290]),
      corners([314, 390], [486, 380]),
      corners([355, 200], [356, 130], [444, 130], [446, 200]),
      corners([330, 130], [400, 62], [470, 131], [330, 130]),
      corners([446, 150], [820, 50]), corners([446, 180], [820, 250]),
      corners([355, 150], [-20, 55]), corners([355, 180], [-20, 245]),
      wave(466),
    ],
    fills: [
      ["Red", [400, 250], [400, 430], [400, 105]],
      ["Yellow", [400, 165], [700, 160], [100, 160]],
      ["Blue", [400, 560]],
    ],
  },
  snail: {
    lines: [
      arc(350, 300, 150),
      [...arc(350, 300, 100, 100, 0, 270), ...arc(350, 265, 65, 65, 270, 450), ...arc(350, 300, 30, 30, 90, 270)],
      [[245, 405], [170, 440], [90, 480], [250, 482], [520, 480], [640, 440], [650, 300], [590, 260], [545, 320], [530, 400], [455, 405]],
      corners([585, 268], [560, 180]), corners([625, 280], [660, 190]),
      arc(600, 340, 25, 20, 20, 160),
    ],
    fills: [["Orange", [350, 175]], ["Green", [580, 420]]],
  },
  balloon: {
    lines: [arc(400, 220, 125, 150), [[400, 370], [380, 430], [425, 490], [390, 560]], arc(400, 220, 80, 105, 200, 250)],
    fills: [["Pink", [420, 240]]],
  },
};

export async function drawDoodle(page: Page, word: string, afterStroke?: () => unknown): Promise<void> {
  const { lines = [], fills = [] } = DOODLES[word] ?? {};
  const stroke = (path: Path) => draw(page, path).then(afterStroke);
  for (const line of lines) await stroke(line);
  await press(page, "Fill (F)");
  for (const [color, ...points] of fills) {
    await press(page, color);
    for (const point of points) await stroke([point]);
  }
  await press(page, "Brush (B)");
}
