import { INK } from "../../kit/effects";
import type { Chosen } from "../presets";
import type { Role } from "../rules/towers";
import { box, type Drawing, GOLD, oval, RED, STEEL, shadow, WHITE, WOOD } from "./shapes";

export interface TowerArt {
  stand: Drawing;
  /** Faces right, and turns round its middle, which is `NECK` above the tower's. */
  head?: Drawing;
  shot: Drawing;
  /** Of its spray or its splash. */
  color: string;
}

export const NECK = 8;
const [WATER, LEAF, PLUM] = ["#5cc8ff", "#5fd35a", "#d07bff"];
const FOOT = shadow(21, 22);
const POD: Drawing = [
  FOOT,
  ["#7d76a6", "M-18 23l7-24h22l7 24z"],
  [GOLD, oval(-6, 16, 2) + oval(6, 16, 2), 0],
];
const ACORN: Drawing = [
  ["#eab266", "M-6-2q0 9 6 11 6-2 6-11z", 2],
  ["#8a5530", "M-8-1q0-7 8-7t8 7z", 2],
];

export const TOWERS: Record<Chosen<"theme">, Record<Role, TowerArt>> = {
  garden: {
    slow: {
      stand: [
        FOOT,
        [STEEL, box(-4, -6, 8, 20)],
        ["#3f8ef0", "M-18 22q0-16 18-16t18 16z"],
        [WHITE, oval(-7, 13, 3.5, 1.8), 0],
      ],
      head: [
        [GOLD, box(-16, -3.5, 32, 7)],
        [WATER, oval(-16, 0, 5) + oval(16, 0, 5), 2.5],
        [RED, oval(0, 0, 5.5), 2.5],
      ],
      shot: [[WATER, oval(0, 0, 3.5), 1.5]],
      color: WATER,
    },
    single: {
      stand: [
        FOOT,
        ["#3aa64b", box(-3, -6, 6, 14)],
        ["#e07a4a", "M-13 9h26l-3 15h-20z"],
        ["#f0955f", box(-16, 4, 32, 8)],
      ],
      head: [
        ["#2f9e4d", "M-22-5q7-7 20-7t20 6v12q-7 5-20 5T-22-5z"],
        ["#b6f26b", oval(-10, -2, 4.4) + oval(-0.5, -0.5, 5) + oval(9.5, 0, 4.4), 1.8],
        [LEAF, box(16, -8, 8, 16, 4)],
      ],
      shot: [["#b6f26b", oval(0, 0, 5), 2]],
      color: LEAF,
    },
    area: {
      stand: [
        FOOT,
        [WOOD, box(-20, 17, 40, 7)],
        [GOLD, oval(0, -18, 9, 7)],
        ["#ffb01f", box(-15, -17, 30, 13, 6)],
        [GOLD, box(-20, -6, 40, 13, 6)],
        ["#ffb01f", box(-21, 5, 42, 13, 6)],
        [INK, "M-5 17v-5a5 5 0 0 1 10 0v5z"],
      ],
      shot: [
        [WHITE, oval(-1, -5, 3, 4), 1.5],
        [GOLD, oval(0, 0, 7, 4.5), 2],
        ["", "M-2-4v8M2-4v8", 2],
      ],
      color: GOLD,
    },
  },
  forest: {
    slow: {
      stand: [
        FOOT,
        ["#fff0d0", "M-7 0h14l3 20q-10 6-20 0z"],
        ["#6d8cf5", "M-24 1q2-24 24-24T24 1q-24 9-48 0z"],
        [WHITE, oval(-11, -7, 4) + oval(2, -14, 3.4) + oval(12, -4, 3.6), 0],
      ],
      shot: [["#c5d2ff", oval(0, 0, 3.5), 1.5]],
      color: "#8fa8ff",
    },
    single: {
      stand: [FOOT, [WOOD, "M-11 0h22q0 15 6 22-17 5-34 0 6-7 6-22z"], ["", "M-4 11v7M5 13v6", 2]],
      head: [
        ["#2f9e4d", "M-4 0q-15 1-16-14Q-5-16-4 0zM-4 0q-15-1-16 14Q-5 16-4 0z"],
        [LEAF, "M-13 0Q0-21 26 0 0 21-13 0z"],
        ["", "M-13 0h28M-3 0l6-5M-3 0l6 5M6 0l4-3M6 0l4 3", 1.8],
      ],
      shot: [[LEAF, "M-9 0Q0-10 10 0 0 10-9 0z", 2]],
      color: LEAF,
    },
    area: {
      stand: [
        FOOT,
        ["#eab266", "M-17-7q0 27 17 31Q17 20 17-7z"],
        ["#8a5530", box(-3, -27, 6, 10)],
        ["#a0643a", "M-22-3q0-18 22-18T22-3z"],
        ["", "M-10-15l5 7M0-16l5 8M9-15l4 6", 2],
        [INK, oval(0, 8, 4.5)],
      ],
      shot: ACORN,
      color: "#eab266",
    },
  },
  space: {
    slow: {
      stand: [...POD, ["#9ff0ff", "M0-28l13 15L0 8l-13-21z"], ["", "M-13-13h26M0-28l4 15L0 8", 1.8]],
      shot: [[WHITE, "M-5 0l5-4 5 4-5 4z", 1.5]],
      color: "#9ff0ff",
    },
    single: {
      stand: POD,
      head: [
        [STEEL, box(0, -4.5, 22, 9)],
        [RED, box(19, -7, 6, 14)],
        [WHITE, oval(-3, 0, 13)],
        [RED, oval(-3, 0, 5), 2],
      ],
      shot: [[RED, box(-10, -3, 20, 6), 1.8]],
      color: RED,
    },
    area: {
      stand: [
        ...POD,
        [PLUM, oval(0, -11, 15)],
        [WHITE, "M3-21l-9 12h6l-2 8 9-12h-6z", 0],
        [STEEL, box(-15, 0, 30, 7)],
      ],
      shot: [[PLUM, oval(0, 0, 6.5), 2]],
      color: PLUM,
    },
  },
};

export const STAR: Drawing = [[GOLD, "M0-11l3.4 7 7.6 1-5.5 5.4L7 10 0 6.3-7 10l1.5-7.6L-11-3l7.6-1z", 2.5]];
