/** A whole chain as one picture, laid out like a comic. */

import type { Op } from "../../canvas/ops";
import type { Link } from "../../generated/relay";
import { bylineOf, type NameOf } from "./chain";
import { paint } from "./pictures";

const [PAGE_WIDTH, PAGE_HEIGHT] = [640, 480];
const [GAP, TITLE_HEIGHT, BYLINE_HEIGHT, PADDING] = [48, 110, 56, 36];
const [LARGEST_TEXT, SMALLEST_TEXT, LINE_HEIGHT] = [112, 24, 1.15];
const INK = "#2b1b3d";
const COLORS = { word: "#ffe680", drawing: "#fff", caption: "#cfe9ff" };

type Context = CanvasRenderingContext2D;

/** `drawings` has the ops of each step. */
export function posterOf(
  title: string,
  chain: Link[],
  drawings: Op[][],
  nameOf: NameOf,
): Promise<Blob | null> {
  const columns = chain.length <= 4 ? Math.min(chain.length, 2) : chain.length <= 9 ? 3 : 4;
  const [cellWidth, cellHeight] = [PAGE_WIDTH + GAP, BYLINE_HEIGHT + PAGE_HEIGHT + GAP];
  const poster = canvasOf(
    GAP + columns * cellWidth,
    TITLE_HEIGHT + Math.ceil(chain.length / columns) * cellHeight,
  );
  const context = poster.getContext("2d");
  if (!context) return Promise.resolve(null);
  paintPaper(context, title);
  for (const [index, link] of chain.entries()) {
    context.save();
    context.translate(
      GAP + (index % columns) * cellWidth,
      TITLE_HEIGHT + Math.floor(index / columns) * cellHeight,
    );
    write(context, 32).fillText(`${index + 1}. ${bylineOf(link, nameOf)}`, 4, BYLINE_HEIGHT / 2, PAGE_WIDTH);
    context.translate(0, BYLINE_HEIGHT);
    paintPage(context, link, drawings[index] ?? []);
    context.restore();
  }
  return new Promise((resolve) => poster.toBlob(resolve, "image/png"));
}

const canvasOf = (width: number, height: number) =>
  Object.assign(document.createElement("canvas"), { width, height });

function write(context: Context, size: number): Context {
  const font = `900 ${size}px ${getComputedStyle(document.body).fontFamily}`;
  return Object.assign(context, { font, fillStyle: INK, textBaseline: "middle" });
}

function paintPaper(context: Context, title: string): void {
  const { width, height } = context.canvas;
  context.fillStyle = "#fffaf0";
  context.fillRect(0, 0, width, height);
  context.fillStyle = "#e2edf5";
  for (let x = 0; x < width; x += GAP) context.fillRect(x, 0, 2, height);
  for (let y = 0; y < height; y += GAP) context.fillRect(0, y, width, 2);
  write(context, 60).fillText(title, GAP, TITLE_HEIGHT / 2 + 8);
}

function paintPage(context: Context, link: Link, ops: Op[]): void {
  context.fillStyle = INK;
  context.fillRect(-4, -4, PAGE_WIDTH + 8, PAGE_HEIGHT + 16);
  context.fillStyle = COLORS[link.kind];
  context.fillRect(0, 0, PAGE_WIDTH, PAGE_HEIGHT);
  if (link.kind === "drawing") {
    const page = canvasOf(PAGE_WIDTH, PAGE_HEIGHT);
    paint(ops, page);
    context.drawImage(page, 0, 0);
    return;
  }
  const { size, lines } = fit(context, link.text);
  context.textAlign = "center";
  for (const [index, line] of lines.entries()) {
    context.fillText(
      line,
      PAGE_WIDTH / 2,
      PAGE_HEIGHT / 2 + (index - (lines.length - 1) / 2) * size * LINE_HEIGHT,
    );
  }
}

/** The largest type in which the text fits a page. Only a word too long for small type is broken. */
function fit(context: Context, text: string): { size: number; lines: string[] } {
  const isNarrow = (line: string) => context.measureText(line.trim()).width <= PAGE_WIDTH - 2 * PADDING;
  for (let size = LARGEST_TEXT; ; size -= 4) {
    write(context, size);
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
