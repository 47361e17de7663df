import { liveAudio } from "../../lib/sound";
import { hertzOf } from "../../lib/synth";

/** Semitones above middle C, and the seconds at which the chord starts and for which it lasts. */
type Chord = [notes: number[], start: number, length: number];

// biome-ignore format: a tune a line
const JINGLES = {
  round: [[[-5, 2, 7], 0, 0.12], [[-5, 2, 7], 0.15, 0.12], [[-2, 5, 10], 0.3, 0.2], [[0, 7, 12, 16], 0.55, 0.7]],
  wager: [[[-17, -10], 0, 0.35], [[-16, -9], 0.4, 0.35], [[-17, -10, 2], 0.8, 0.9]],
  question: [[[7], 0, 0.1], [[12, 19], 0.1, 0.3]],
  buzz: [[[-8, -1, 4], 0, 0.25]],
  reveal: [[[2, 7, 11], 0, 0.12], [[4, 7, 12, 16], 0.14, 0.6]],
  wrong: [[[-10, -4], 0, 0.18], [[-13, -7], 0.2, 0.45]],
} satisfies Record<string, Chord[]>;

/** The studio's brass: sawtooth chords under a closing filter. */
export function jingle(name: keyof typeof JINGLES): void {
  const audio = liveAudio();
  if (!audio) return;
  for (const [notes, offset, length] of JINGLES[name]) {
    const start = audio.currentTime + offset;
    const end = start + length + 0.1;
    const filter = new BiquadFilterNode(audio, { type: "lowpass" });
    const volume = new GainNode(audio, { gain: 0 });
    filter.frequency.setValueAtTime(3000, start);
    filter.frequency.exponentialRampToValueAtTime(700, end);
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.06, start + 0.015);
    volume.gain.exponentialRampToValueAtTime(0.002, end);
    filter.connect(volume).connect(audio.destination);
    for (const note of notes) {
      const tone = new OscillatorNode(audio, { type: "sawtooth", frequency: hertzOf(note) });
      tone.connect(filter);
      tone.start(start);
      tone.stop(end);
    }
  }
}
