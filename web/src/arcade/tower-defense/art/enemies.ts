import { INK } from "../../kit/effects";
import type { Chosen } from "../presets";
import type { Kind } from "../rules/waves";
import { box, type Drawing, GOLD, oval, RED, STEEL, WHITE } from "./shapes";

type Coat = [body: string, mark: string];

const eyes = (x: number, y: number, size: number): Drawing => [
  [WHITE, oval(x, -y, size) + oval(x, y, size), 2.2],
  [INK, oval(x + 1.2, -y, size / 2.3) + oval(x + 1.2, y, size / 2.3), 0],
];

/** Seen from above, facing right. `sway` is 1 or -1, for the two poses of a walk. */
const ENEMIES: Record<Chosen<"enemy">, { coat: Coat; draw(coat: Coat, sway: number): Drawing }> = {
  slugs: {
    coat: ["#ff9a3d", "#d8622b"],
    draw: ([body, mark], sway) => [
      ["", `M10-4L${18 + sway}-9M10 4L${18 - sway} 9`, 3.5],
      [body, `M-25 ${3 * sway}Q-13-12 5-11a11 11 0 0 1 0 22Q-13 12-25 ${3 * sway}z`],
      [mark, oval(1, 0, 9, 6.5) + oval(-13, sway, 2.2), 0],
      ["#ffffff80", oval(2, -3, 4.5, 1.6), 0],
      ...eyes(19, 9, 5),
    ],
  },
  beetles: {
    coat: [RED, INK],
    draw: ([body, mark], sway) => [
      ["", `M-10 0l${-5 + 3 * sway}-17M-3 0l${-3 * sway}-19M4 0l${4 + 3 * sway}-17`],
      ["", `M-10 0l${-5 - 3 * sway} 17M-3 0l${3 * sway} 19M4 0l${4 - 3 * sway} 17`],
      ["#54407a", oval(12, 0, 8.5)],
      [body, oval(-4, 0, 15, 13)],
      [mark, oval(-10, -5.5, 2.6) + oval(-10, 5.5, 2.6) + oval(1, -6, 3) + oval(1, 6, 3), 0],
      ["", "M-19 0h30", 2],
      ...eyes(17, 5, 4.2),
    ],
  },
  robots: {
    coat: [STEEL, RED],
    draw: ([body, mark], sway) => [
      ["#6b5f8a", box(-17, -17, 30, 9, 4) + box(-17, 8, 30, 9, 4)],
      ["", [-9, -2, 5].map((x) => `M${x + 2 * sway}-17v34`).join(""), 2],
      [body, box(-14, -11, 30, 22, 6)],
      [mark, oval(-5, 0, 4.5), 2],
      ...eyes(12, 5.5, 5),
    ],
  },
  ghosts: {
    coat: ["#eef0ff", "#c3c2f2"],
    draw: ([body, mark], sway) => [
      [body, `M4-14a14 14 0 0 1 0 28L${-21 + 3 * sway} 13l6-7L${-22 - 3 * sway} 0l7-6L${-21 + 3 * sway}-13z`],
      [mark, oval(-7, -6, 4, 2) + oval(-7, 6, 4, 2), 0],
      ...eyes(8, 5.5, 4.8),
    ],
  },
};

/** Size tells the kinds apart, and so do the fast one's streaks and the boss's crown. */
export const SIZES = { plain: 1, fast: 0.8, boss: 1.65 };
const COATS: Partial<Record<Kind, Coat>> = { fast: ["#4fdcf0", "#1d86c9"], boss: ["#a66bf0", "#6a38b8"] };
const STREAKS: Drawing = [[WHITE, box(-41, -11, 14, 4, 2) + box(-44, 7, 17, 4, 2), 1.5]];
export const CROWN: Drawing = [
  [GOLD, "M-12 8l-3-17 8 6 7-10 7 10 8-6-3 17z"],
  [RED, oval(0, 2, 2.6), 0],
];

export const coatOf = (enemy: Chosen<"enemy">, kind: Kind) => COATS[kind] ?? ENEMIES[enemy].coat;

export const enemyArt = (enemy: Chosen<"enemy">, kind: Kind = "plain", sway = 1): Drawing => [
  ...(kind === "fast" ? STREAKS : []),
  ...ENEMIES[enemy].draw(coatOf(enemy, kind), sway),
];
