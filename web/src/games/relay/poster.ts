/** A whole chain as one picture, laid out like a comic. */

import type { Op } from "../../canvas/ops";
import { Poster } from "../../canvas/poster";
import type { Link } from "../../generated/relay";
import { bylineOf, type NameOf } from "./chain";

const [PAGE_WIDTH, PAGE_HEIGHT] = [640, 480];
const [GAP, TITLE_HEIGHT, BYLINE_HEIGHT, PADDING] = [48, 110, 56, 36];
const [LARGEST_TEXT, SMALLEST_TEXT, LINE_HEIGHT] = [112, 24, 1.15];
const COLORS = { word: "#ffe680", drawing: "#fff", caption: "#cfe9ff" };

/** `drawings` has the ops of each step. */
export async function posterOf(
  title: string,
  chain: Link[],
  drawings: Op[][],
  nameOf: NameOf,
): Promise<Poster> {
  const columns = chain.length <= 4 ? Math.min(chain.length, 2) : chain.length <= 9 ? 3 : 4;
  const [cellWidth, cellHeight] = [PAGE_WIDTH + GAP, BYLINE_HEIGHT + PAGE_HEIGHT + GAP];
  const width = GAP + columns * cellWidth;
  const poster = new Poster(width, TITLE_HEIGHT + Math.ceil(chain.length / columns) * cellHeight);
  poster.write(title, 60, GAP, TITLE_HEIGHT / 2 + 8, width - 2 * GAP, false);
  for (const [index, link] of chain.entries()) {
    const x = GAP + (index % columns) * cellWidth;
    const y = TITLE_HEIGHT + Math.floor(index / columns) * cellHeight + BYLINE_HEIGHT;
    poster.write(
      `${index + 1}. ${bylineOf(link, nameOf)}`,
      32,
      x + 4,
      y - BYLINE_HEIGHT / 2,
      PAGE_WIDTH,
      false,
    );
    poster.card(COLORS[link.kind], x, y, PAGE_WIDTH, PAGE_HEIGHT);
    if (link.kind === "drawing") await poster.drawing(drawings[index] ?? [], x, y, PAGE_WIDTH);
    else writePage(poster, link.text, x + PAGE_WIDTH / 2, y + PAGE_HEIGHT / 2);
  }
  return poster;
}

function writePage(poster: Poster, text: string, x: number, y: number): void {
  const { size, lines } = fit(poster, text);
  for (const [index, line] of lines.entries())
    poster.write(line, size, x, y + (index - (lines.length - 1) / 2) * size * LINE_HEIGHT, PAGE_WIDTH);
}

/** The largest type in which the text fits a page. Only a word too long for small type is broken. */
function fit(poster: Poster, text: string): { size: number; lines: string[] } {
  for (let size = LARGEST_TEXT; ; size -= 4) {
    const isNarrow = (line: string) => poster.widthOf(line.trim(), size) <= PAGE_WIDTH - 2 * PADDING;
    const mayBreak = size <= 40;
    const parts = text.split(/(?= )/).flatMap((word) => (isNarrow(word) || !mayBreak ? [word] : [...word]));
    const lines: string[] = [];
    for (const part of parts) {
      if (lines.length && isNarrow(lines.at(-1) + part)) lines[lines.length - 1] += part;
      else lines.push(part.trimStart());
    }
    const fits = lines.every(isNarrow) && lines.length * size * LINE_HEIGHT <= PAGE_HEIGHT - 2 * PADDING;
    if (fits || size <= SMALLEST_TEXT) return { size, lines };
  }
}
