import { liveAudio } from "../../lib/sound";

/** A tone: its wave, when it starts and how long it lasts in seconds, and its first and last pitch. */
type Tone = [wave: OscillatorType, at: number, length: number, from: number, to?: number];

const SOUNDS = {
  count: [["sine", 0, 0.16, 523]],
  go: [["triangle", 0, 0.4, 1047]],
  got: [
    ["triangle", 0, 0.1, 988],
    ["triangle", 0.08, 0.3, 1319],
  ],
  skip: [["triangle", 0, 0.22, 392, 147]],
  warning: [
    ["square", 0, 0.16, 1568],
    ["square", 0.24, 0.16, 1568],
  ],
  buzzer: [
    ["sawtooth", 0, 0.9, 147],
    ["sawtooth", 0, 0.9, 156],
  ],
} satisfies Record<string, Tone[]>;

export function sound(name: keyof typeof SOUNDS): void {
  const audio = liveAudio();
  if (!audio) return;
  for (const [type, at, length, from, to = from] of SOUNDS[name] as Tone[]) {
    const start = audio.currentTime + at;
    const end = start + length;
    const tone = new OscillatorNode(audio, { type });
    const volume = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.14, start + 0.008);
    volume.gain.setValueAtTime(0.14, start + length * 0.6).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
