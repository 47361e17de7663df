import { synth } from "../../lib/synth";

type Sound = Parameters<typeof synth>[0];

const notes = (...pitches: number[]) =>
  pitches.map((from, place) => ({ from, seconds: 0.22, delay: place * 0.11 }));
const drum = (delay = 0): Sound => ({ from: 150, to: 55, seconds: 0.3, wave: "sine", volume: 0.4, delay });

const SOUNDS = {
  ready: [drum(), drum(0.6), drum(1.2)],
  go: [drum(), { from: 784, seconds: 0.5 }, { from: 1175, seconds: 0.4, volume: 0.08 }],
  bump: [{ from: 170, to: 340, seconds: 0.13, wave: "sine", volume: 0.25 }],
  slam: [
    drum(),
    { from: 220, to: 520, seconds: 0.2 },
    { from: 900, to: 200, seconds: 0.12, wave: "noise", volume: 0.3 },
  ],
  dash: [{ from: 500, to: 2600, seconds: 0.18, wave: "noise", volume: 0.25 }],
  charged: [{ from: 990, to: 1320, seconds: 0.07, volume: 0.05 }],
  teeter: [0, 0.09].map((delay) => ({ from: 620, to: 880, seconds: 0.08, volume: 0.07, delay })),
  fall: [{ from: 1100, to: 220, seconds: 0.5, wave: "sine" }],
  splash: [{ from: 1800, to: 300, seconds: 0.55, wave: "noise", volume: 0.4 }],
  tick: [{ from: 660, seconds: 0.12, wave: "square", volume: 0.06 }],
  rumble: [{ from: 160, to: 70, seconds: 1.4, wave: "noise", volume: 0.7 }],
  point: notes(523, 659, 784, 1047),
  draw: notes(392, 370, 349),
} satisfies Record<string, Sound[]>;

export const sound = (name: keyof typeof SOUNDS) => synth(...SOUNDS[name]);
