/** The meadow, the mud and the two lines. The middle of the rope is at 0, 0. */

import { INK } from "../kit/effects";
import { CREAM, cord, LIGHT_MUD, MUD, oval, type Pen, placed, shape, TEAMS } from "./paint";
import { GROUND } from "./poses";
import { SIDES, signOf } from "./rules";

const DAY = {
  sky: "#ffe3b0",
  sun: "#ffc83d",
  cloud: CREAM,
  hill: "#bfe59a",
  tree: "#5dbb6c",
  grass: "#8fd672",
  mown: "#83cc68",
};
const NIGHT = {
  sky: "#33254f",
  sun: "#fff4e4",
  cloud: "#54407a",
  hill: "#376b62",
  tree: "#2a5750",
  grass: "#4a9463",
  mown: "#438a5d",
};

/** Further than any screen shows. */
const FAR = 900;
const HORIZON = 4;

/** The same scatter in every frame, from -1 to 1. */
const scatter = (place: number) => ((place * place * 0.618 + place * 0.37) % 1) * 2 - 1;

function drawSky(pen: Pen, colors: typeof DAY, time: number): void {
  shape(pen, `M${-FAR} ${HORIZON}V${-FAR}H${FAR}V${HORIZON}z`, colors.sky, 0);
  oval(pen, 112, -48, 13, 13, colors.sun);
  for (const cloud of [0, 1, 2]) {
    const x = ((cloud * 190 + 150 + time / 400) % 560) - 300;
    shape(
      pen,
      `M${x} ${-46 - (cloud % 2) * 14}a6 6 0 0 1 3-11 10 10 0 0 1 19-3 7.5 7.5 0 0 1 9 14z`,
      colors.cloud,
      0,
    );
  }
  shape(pen, `M-540 ${HORIZON}v-14${"q45-30 100-6t80 6".repeat(6)}v14z`, colors.hill, 0);
  for (const x of [-186, -168, 178]) {
    cord(
      pen,
      [
        { x, y: HORIZON },
        { x, y: -16 },
      ],
      3,
      LIGHT_MUD,
      0,
    );
    oval(pen, x, -24 + (x % 5), 12, 15, colors.tree, 0);
  }
  shape(pen, `M${-FAR} ${HORIZON}H${FAR}`);
}

export function drawMeadow(pen: Pen, isFromAbove: boolean, time: number): void {
  const colors = document.documentElement.dataset.theme === "dark" ? NIGHT : DAY;
  pen.fillStyle = colors.grass;
  pen.fillRect(-FAR, -FAR, 2 * FAR, 2 * FAR);
  pen.fillStyle = colors.mown;
  for (let x = -FAR - 15; x < FAR; x += 60) pen.fillRect(x, -FAR, 30, 2 * FAR);
  for (let place = 1; place <= 40; place++) {
    const [x, off] = [(place - 20.5) * 10, scatter(place)];
    const y = isFromAbove ? Math.sign(off) * 44 + off * 70 : 86 + off * 46;
    if (Math.abs(x) < 46) continue;
    oval(pen, x, y, 2.2, 2.2, place % 3 ? CREAM : "#ff9ec7", 0);
    oval(pen, x, y, 0.9, 0.9, "#ffc83d", 0);
  }
  if (!isFromAbove) drawSky(pen, colors, time);
  placed(pen, { x: 0, y: isFromAbove ? 0 : GROUND + 7 }, 0, () => {
    const puddle = isFromAbove
      ? "M0-50c18-2 22 12 27 24s8 22 3 38S22 52 2 50s-24-10-28-26-8-26-3-42S-16-48 0-50z"
      : "M-42 0c-2-9 14-11 24-12s22-2 34 0 28 4 26 13-14 11-26 13-24 1-36-1S-41 8-42 0z";
    shape(pen, puddle, MUD);
    for (let bubble = 0; bubble < 6; bubble++) {
      const [along, across, size] = [
        (bubble - 2.5) * 12,
        scatter(bubble + 3),
        1 + ((time / 900 + bubble * 0.37) % 1) * 3,
      ];
      if (isFromAbove) oval(pen, across * 18, along, size, size, LIGHT_MUD, 0);
      else oval(pen, along, across * 7, size * 1.3, size * 0.6, LIGHT_MUD, 0);
    }
  });
}

/** Each has a pennant that points to its team. */
export function drawLines(pen: Pen, isFromAbove: boolean, line: number): void {
  const [from, to] = isFromAbove ? [-62, 62] : [HORIZON + 2, 60];
  for (const side of SIDES) {
    const [way, x] = [signOf(side), signOf(side) * line];
    cord(
      pen,
      [
        { x, y: from },
        { x, y: to },
      ],
      2.2,
      TEAMS[side],
      0.9,
    );
    for (const y of isFromAbove ? [from, to] : [to]) {
      shape(pen, `M${x} ${y - 6}l${way * 12} 6 ${-way * 12} 6z`, TEAMS[side]);
      oval(pen, x + way * 3.5, y, 1.2, 1.2, INK, 0);
    }
  }
}
