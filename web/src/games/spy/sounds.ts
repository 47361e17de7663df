import { hertzOf, synth } from "../../lib/synth";

/** Each note is its pitch in semitones from middle C, its start and its length in seconds. */
type Note = [pitch: number, start: number, length: number];

const run = (pitches: number[], step: number, length: number) =>
  pitches.map((pitch, index): Note => [pitch, index * step, length]);

const TUNES = {
  tiptoe: run([-10, -7, -4, -3, -10, 2], 0.19, 0.22),
  flip: run([2, 9], 0.04, 0.08),
  lastMinute: run([14, 9], 0.3, 0.9),
  suspense: run([-10, -9, -10, -9, -8, -7, -8, -7, -6, -5, -6, -5, -4, -3, -4, -3], 0.16, 0.2),
  caught: [...run([-10, -3, 2, 6], 0, 0.25), ...[-5, 2, 7, 11].map((pitch): Note => [pitch, 0.2, 1.1])],
  escaped: run([14, 13, 9, 8, 5, 2, -10], 0.09, 0.2),
} satisfies Record<string, Note[]>;

/** No tune depends on the role: the table would hear it. */
export function playTune(name: keyof typeof TUNES): void {
  synth(...TUNES[name].map(([pitch, delay, seconds]) => ({ from: hertzOf(pitch), delay, seconds })));
}
