/** Drawings are lists of SVG paths, so that the canvas, the menus and the cover share them. A tile is 60 wide. */

import { INK } from "../../kit/effects";

/** An empty `fill` makes a line, and an `outline` of 0 a patch of colour. */
export type Shape = [fill: string, path: string, outline?: number];
export type Drawing = Shape[];

export const OUTLINE = 3;
export const WHITE = "#fffdf8";
export const GOLD = "#ffc83d";
export const RED = "#f2545b";
export const WOOD = "#b9773f";
export const STEEL = "#c9d2e8";

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

export const box = (x: number, y: number, width: number, height: number, round = 3) => {
  const [across, down, arc] = [width - 2 * round, height - 2 * round, `a${round} ${round} 0 0 1 `];
  return `M${x + round} ${y}h${across}${arc}${round} ${round}v${down}${arc}${-round} ${round}h${-across}${arc}${-round} ${-round}v${-down}${arc}${round} ${-round}z`;
};

export const shadow = (y: number, radius: number): Shape => ["#2b1b3d30", oval(0, y, radius, radius / 3), 0];

export function Shapes({ of, transform }: { of: Drawing; transform?: string }) {
  return (
    <g transform={transform} stroke={INK} stroke-linecap="round" stroke-linejoin="round">
      {of.map(([fill, path, outline = OUTLINE]) => (
        <path key={fill + path} d={path} fill={fill || "none"} stroke-width={outline} />
      ))}
    </g>
  );
}

/** `size` is the width that it shows, round the drawing's middle. */
export function Picture({ of, size = 66 }: { of: Drawing; size?: number }) {
  return (
    <svg class="picture" viewBox={`${-size / 2} ${-size / 2} ${size} ${size}`} aria-hidden="true">
      <Shapes of={of} />
    </svg>
  );
}
