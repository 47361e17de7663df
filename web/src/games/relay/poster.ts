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
export function posterOf(
  title: string,
  chain: Link[],
  drawings: Op[][],
  nameOf: NameOf,
): Promise<Blob | null> {
  const columns = chain.length <= 4 ? Math.min(chain.length, 2) : chain.length <= 9 ? 3 : 4;
  const [cellWidth, cellHeight] = [PAGE_WIDTH + GAP, BYLINE_HEIGHT + PAGE_HEIGHT + GAP];
  const poster = Poster.of(
    GAP + columns * cellWidth,
    TITLE_HEIGHT + Math.ceil(chain.length / columns) * cellHeight,
  );
  if (!poster) return Promise.resolve(null);
  const { context } = poster;
  poster.pen(60, "start").fillText(title, GAP, TITLE_HEIGHT / 2 + 8);
  for (const [index, link] of chain.entries()) {
    context.save();
    context.translate(
      GAP + (index % columns) * cellWidth,
      TITLE_HEIGHT + Math.floor(index / columns) * cellHeight,
    );
    poster
      .pen(32, "start")
      .fillText(`${index + 1}. ${bylineOf(link, nameOf)}`, 4, BYLINE_HEIGHT / 2, PAGE_WIDTH);
    context.translate(0, BYLINE_HEIGHT);
    paintPage(poster, link, drawings[index] ?? []);
    context.restore();
  }
  return poster.png();
}

function paintPage(poster: Poster, link: Link, ops: Op[]): void {
  poster.card(COLORS[link.kind], 0, 0, PAGE_WIDTH, PAGE_HEIGHT);
  if (link.kind === "drawing") {
    poster.drawing(ops, 0, 0, PAGE_WIDTH);
    return;
  }
  const { size, lines } = fit(poster, link.text);
  for (const [index, line] of lines.entries()) {
    poster.context.fillText(
      line,
      PAGE_WIDTH / 2,
      PAGE_HEIGHT / 2 + (index - (lines.length - 1) / 2) * size * LINE_HEIGHT,
    );
  }
}

/** The largest type in which the text fits a page. Only a word too long for small type is broken. */
function fit(poster: Poster, text: string): { size: number; lines: string[] } {
  const isNarrow = (line: string) =>
    poster.context.measureText(line.trim()).width <= PAGE_WIDTH - 2 * PADDING;
  for (let size = LARGEST_TEXT; ; size -= 4) {
    poster.pen(size);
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
