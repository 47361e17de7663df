import { liveAudio } from "./sound";

export interface Sound {
  /** In hertz. It slides to `to`. */
  from: number;
  to?: number;
  seconds: number;
  /** `noise` is filtered round the pitch: a thud, a splash or a cheer. */
  wave?: Exclude<OscillatorType, "custom"> | "noise";
  volume?: number;
  delay?: number;
  /** The share of its length for which it stays at full volume. */
  hold?: number;
}

/** The same sound again within this many seconds would only be louder. */
const LEAST_GAP = 0.03;

const lastPlayed = new WeakMap<Sound, number>();
let noise: AudioBuffer | undefined;

/** The pitch that lies some semitones above middle C. */
export const hertzOf = (semitones: number) => 261.6 * 2 ** (semitones / 12);

export function synth(...sounds: Sound[]): void {
  const audio = liveAudio();
  if (!audio) return;
  for (const sound of sounds) {
    if (audio.currentTime - (lastPlayed.get(sound) ?? -1) < LEAST_GAP) continue;
    lastPlayed.set(sound, audio.currentTime);
    const { from, to = from, seconds, wave = "triangle", volume = 0.15, delay = 0, hold } = sound;
    const start = audio.currentTime + delay;
    const source = wave === "noise" ? noiseSource(audio) : new OscillatorNode(audio, { type: wave });
    const voice =
      source instanceof OscillatorNode ? source : new BiquadFilterNode(audio, { type: "bandpass" });
    if (voice !== source) source.connect(voice);
    const loudness = new GainNode(audio, { gain: 0 });
    voice.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.006);
    if (hold) loudness.gain.setValueAtTime(volume, start + seconds * hold);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    voice.connect(loudness).connect(audio.destination);
    source.start(start);
    source.stop(start + seconds);
  }
}

export function noiseSource(audio: AudioContext): AudioBufferSourceNode {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  return new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
}
