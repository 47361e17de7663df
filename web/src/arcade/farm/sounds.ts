import { synth } from "../../lib/synth";
import type { News } from "./rules";

type Sounds = Parameters<typeof synth>;

const pitch = (semitones: number) => 523 * 2 ** (semitones / 12);

const tune = (notes: number[], gap: number, seconds: number, start = 0): Sounds =>
  notes.map((note, at) => ({
    from: pitch(note),
    seconds,
    wave: "sine",
    volume: 0.11,
    delay: start + at * gap,
  }));

const REFUSAL: Sounds = [
  { from: 190, to: 150, seconds: 0.1 },
  { from: 150, to: 115, seconds: 0.14, delay: 0.1 },
];

const SOUNDS: Partial<Record<News["type"], Sounds>> = {
  till: [
    { from: 700, to: 180, seconds: 0.16, wave: "noise", volume: 0.5 },
    { from: 140, to: 60, seconds: 0.12, volume: 0.25 },
  ],
  plant: [
    { from: 3000, seconds: 0.04, wave: "noise" },
    { from: 330, to: 620, seconds: 0.11, wave: "sine", volume: 0.2, delay: 0.04 },
  ],
  water: [
    { from: 1800, to: 4200, seconds: 0.36, wave: "noise", volume: 0.18 },
    { from: 600, to: 1300, seconds: 0.07, wave: "sine", delay: 0.08 },
    { from: 800, to: 1700, seconds: 0.07, wave: "sine", volume: 0.1, delay: 0.18 },
  ],
  wet: [{ from: 500, to: 900, seconds: 0.06, wave: "sine", volume: 0.08 }],
  choose: [{ from: 2400, to: 1400, seconds: 0.07, wave: "noise", volume: 0.25 }],
  sold: tune([12, 16, 19, 16, 19, 24, 19, 24, 28], 0.06, 0.2, 0.3),
  dusk: tune([7, 4, 0, -5], 0.16, 0.5),
  dawn: [
    ...tune([0, 4, 7, 12], 0.07, 0.35),
    ...[0.35, 0.46].map((delay) => ({ from: 2300, to: 3300, seconds: 0.08, volume: 0.05, delay })),
  ],
  dear: REFUSAL,
  late: REFUSAL,
  empty: REFUSAL,
};

/** Each crop that joins the basket pops a note higher. */
const POPS = [0, 2, 4, 7, 9, 12, 14, 16].map((note) => ({
  from: pitch(note - 12),
  to: pitch(note),
  seconds: 0.14,
  volume: 0.22,
}));

export function sound(type: News["type"], inBasket: number): void {
  const pop = POPS[(inBasket - 1) % POPS.length];
  synth(...(type === "harvest" && pop ? [pop] : (SOUNDS[type] ?? [])));
}
