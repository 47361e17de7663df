import { type Sound, synth } from "../../lib/synth";

const SOUNDS = {
  count: [{ wave: "sine", from: 523, seconds: 0.16 }],
  go: [{ from: 1047, seconds: 0.4 }],
  got: [
    { from: 988, seconds: 0.1 },
    { from: 1319, seconds: 0.3, delay: 0.08 },
  ],
  skip: [{ from: 392, to: 147, seconds: 0.22 }],
  warning: [0, 0.24].map((delay) => ({ wave: "square", from: 1568, seconds: 0.16, delay })),
  buzzer: [147, 156].map((from) => ({ wave: "sawtooth", from, seconds: 0.9 })),
} satisfies Record<string, Sound[]>;

export function sound(name: keyof typeof SOUNDS): void {
  synth(...SOUNDS[name].map((tone) => ({ ...tone, volume: 0.14, hold: 0.6 })));
}
