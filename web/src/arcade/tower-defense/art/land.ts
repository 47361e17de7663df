import { INK } from "../../kit/effects";
import type { Chosen } from "../presets";
import { box, type Drawing, GOLD, oval, RED, STEEL, shadow, WHITE, WOOD } from "./shapes";

interface Palette {
  wild: string;
  plot: string;
  path: string;
  pebble: string;
  leaf: string;
  bloom: string;
}

const palette = (colors: string): Palette => {
  const [wild = "", plot = "", path = "", pebble = "", leaf = "", bloom = ""] = colors.split(" ");
  return { wild, plot, path, pebble, leaf, bloom };
};

export const PALETTES: Record<Chosen<"palette">, Palette> = {
  meadow: palette("#7cc35a #9dd972 #d9ab6e #bd8b52 #3f9d4e #8fd86a"),
  autumn: palette("#b3b552 #cfd072 #ecd0a0 #cfac76 #dd7433 #f5a948"),
  moon: palette("#4b4380 #635aa0 #a9a2d4 #8b83bd #35b5ac #8cf0dd"),
  desert: palette("#ebc173 #f8dc9c #cf9060 #b57548 #56a86a #95d68c"),
  snow: palette("#cfe4f5 #f6fbff #a7b7d8 #8a9bc2 #3c8f83 #f6fbff"),
};

export const BASES: Record<Chosen<"base">, Drawing> = {
  gate: [
    [WOOD, box(-24, -8, 48, 6, 2) + box(-24, 13, 48, 6, 2)],
    [WHITE, [-18, -6, 6].map((x) => `M${x} 26V${x === -6 ? -15 : -10}l6-7 6 7V26z`).join(""), 2.5],
    [WOOD, box(-29, -18, 9, 46) + box(20, -18, 9, 46)],
    ["#3f9d4e", "M-29-14q0-19 29-19t29 19q-5 3-9 0-3-10-20-10t-20 10q-4 3-9 0z"],
    ["#ff8fb1", oval(-20, -24, 4) + oval(0, -29, 4) + oval(20, -24, 4), 2],
    [GOLD, oval(12, 6, 2.5), 1.5],
  ],
  stump: [
    [WOOD, "M-22-14q1 28-7 38 8 4 14 0 15 7 30 0 6 4 14 0-8-10-7-38z"],
    ["#f3d29a", oval(0, -15, 22, 10)],
    ["", `${oval(0, -15, 12, 5)}M-2-15h4M-15 2v10M15 0v9`, 2],
    [RED, "M-7 26V12a7 7 0 0 1 14 0v14z", 2.5],
    ["#5fd35a", "M14-19q-2-13 13-13 0 13-13 13z", 2.5],
  ],
  rocket: [
    [RED, "M-12 2q-14 8-13 25l15-8zM12 2q14 8 13 25l-15-8z"],
    ["#7d76a6", box(-8, 18, 16, 9)],
    [WHITE, "M0-31Q23-12 12 21h-24Q-23-12 0-31z"],
    [RED, "M0-31q8 6 11 15h-22q3-9 11-15z"],
    ["#5cc8ff", oval(0, -2, 6.5)],
  ],
  castle: [
    [RED, "M0-14v-17l14 5-14 5"],
    ["#aab3cf", "M-16-12h8v5h4v-5h8v5h4v-5h8v38h-32z"],
    [STEEL, [-28, 13].map((x) => `M${x}-20h5v5h5v-5h5v47h-15z`).join("")],
    [WOOD, "M-8 26V12a8 8 0 0 1 16 0v14z"],
    ["", "M-20.5-4v6M20.5-4v6"],
  ],
};

/** Where enemies come out. */
export const BURROW: Drawing = [
  ["#8a5f3c", oval(0, 0, 26)],
  [INK, oval(0, 1, 18)],
];

const ROCK: Drawing = [
  shadow(12, 17),
  ["#b9b4c9", "M-15 12l3-13 10-7 12 4 5 16z", 2.5],
  ["#ffffff70", "M-9 0l7-5 6 2z", 0],
];

/** What grows where nothing can be built. */
export function sceneryOf(theme: Chosen<"theme">, { leaf, bloom, plot }: Palette): Drawing[] {
  const bush: Drawing = [
    shadow(15, 23),
    [leaf, "M-14 15a10 10 0 0 1-2-19 12 12 0 0 1 21-8 10 10 0 0 1 12 9 9 9 0 0 1-2 18z", 2.5],
    [bloom, oval(-7, -5, 4, 2.5) + oval(9, 1, 3, 2) + oval(-10, 6, 2.5, 1.8), 0],
  ];
  const flower: Drawing = [
    [leaf, "M0 16q-12 0-12-9Q-2 6 0 16q2-10 12-9 0 9-12 9z", 2],
    ["", "M0 16V0", 2.5],
    [WHITE, "M-5-11a5 5 0 1 1 10 0 5 5 0 1 1 0 10A5 5 0 1 1-5-1a5 5 0 1 1 0-10z", 2],
    [GOLD, oval(0, -6, 3.5), 1.5],
  ];
  const pine: Drawing = [
    shadow(21, 18),
    [WOOD, box(-4, 10, 8, 12, 2), 2.5],
    [leaf, "M0-26l13 19h-5l12 20h-40l12-20h-5z", 2.5],
    [bloom, "M0-21l6 10H-6z", 0],
  ];
  const crater: Drawing = [
    [plot, oval(0, 3, 19, 11), 2.5],
    ["#2b1b3d70", oval(0, 2, 12, 5.5), 0],
  ];
  const crystal: Drawing = [
    shadow(15, 17),
    [leaf, "M-6 15l-10-12 1-9 9 3 6 18zM5 15l11-9 1-9-9 2-6 16z", 2.5],
    [bloom, "M-5 15l-2-24 7-9 7 9-2 24z", 2.5],
  ];
  return {
    garden: [bush, flower, bush, flower, ROCK],
    forest: [pine, pine, bush, pine, ROCK],
    space: [crater, crystal, crater, ROCK],
  }[theme];
}

export const COIN: Drawing = [
  [GOLD, oval(0, 0, 11), 2.5],
  ["", "M0-4.5v9", 2.5],
];
export const HEART: Drawing = [[RED, "M0 11C-19-1-8-17 0-6 8-17 19-1 0 11z", 2.5]];
export const FLAG: Drawing = [["#5cc8ff", "M-8 11v-21q5-3 9 0t10 0V2Q5 5 1 2t-9 0", 2.5]];
