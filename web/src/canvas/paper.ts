/** What a poster is made on: a canvas that is saved as a PNG, or else an SVG file. */

import { Easel } from "./easel";
import { HEIGHT, type Op, WIDTH } from "./ops";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Type {
  font: string;
  color: string;
  isCentred: boolean;
  /** The line is drawn exactly this wide. */
  width: number;
}

export interface Paper {
  rect(color: string, box: Box): void;
  drawing(ops: Op[], x: number, y: number, width: number): Promise<void>;
  /** `y` is the middle of the line. */
  line(text: string, x: number, y: number, type: Type): void;
  file(): Promise<Blob | null>;
}

export const contextOf = (width: number, height: number) =>
  Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");

/** A PNG is easier to pass on, but has to be read from a canvas, which a privacy mode garbles. */
export function paperOf(width: number, height: number): Paper {
  const context = givesPixelsBack() && contextOf(width, height);
  return context ? canvasPaper(context) : svgPaper(width, height);
}

function givesPixelsBack(): boolean {
  const side = 64;
  const probe = contextOf(side, side);
  if (!probe) return false;
  const sent = new ImageData(side, side);
  sent.data.forEach((_, place) => {
    sent.data[place] = place % 4 === 3 ? 255 : place % 251;
  });
  probe.putImageData(sent, 0, 0);
  return probe.getImageData(0, 0, side, side).data.every((value, place) => value === sent.data[place]);
}

function canvasPaper(context: CanvasRenderingContext2D): Paper {
  const easel = new Easel();
  return {
    rect(color, { x, y, width, height }) {
      context.fillStyle = color;
      context.fillRect(x, y, width, height);
    },
    async drawing(ops, x, y, width) {
      const page = contextOf(width, (width * HEIGHT) / WIDTH)?.canvas;
      if (!page) return;
      easel.paintThumbnail(ops, page);
      context.drawImage(page, x, y);
      // Lets the page breathe between two drawings.
      await new Promise((resolve) => setTimeout(resolve));
    },
    line(text, x, y, { font, color, isCentred, width }) {
      const textAlign = isCentred ? "center" : "left";
      Object.assign(context, { font, fillStyle: color, textBaseline: "middle", textAlign });
      context.fillText(text, x, y, width);
    },
    file: () => new Promise((resolve) => context.canvas.toBlob(resolve, "image/png")),
  };
}

function svgPaper(width: number, height: number): Paper {
  const easel = new Easel();
  const element = (name: string, attributes: object) => {
    const made = document.createElementNS("http://www.w3.org/2000/svg", name);
    for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
    return made;
  };
  const svg = element("svg", { width, height, viewBox: `0 0 ${width} ${height}` });
  return {
    rect: (fill, box) => svg.append(element("rect", { fill, ...box })),
    async drawing(ops, x, y, width) {
      const href = await dataUrlOf(await easel.png(ops));
      svg.append(element("image", { href, x, y, width, height: (width * HEIGHT) / WIDTH }));
    },
    line(text, x, y, { font, color, isCentred, width }) {
      const place = { x, y, "text-anchor": isCentred ? "middle" : "start", "dominant-baseline": "middle" };
      const line = element("text", {
        ...place,
        fill: color,
        textLength: width,
        lengthAdjust: "spacingAndGlyphs",
      });
      line.style.font = font;
      line.textContent = text;
      svg.append(line);
    },
    file: async () => new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" }),
  };
}

function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(`${reader.result}`),
      onerror: reject,
    });
    reader.readAsDataURL(blob);
  });
}
