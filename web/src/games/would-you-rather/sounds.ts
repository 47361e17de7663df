import { liveAudio } from "../../lib/sound";
import { noiseSource } from "../../lib/synth";

const BEAT = 0.045;

/** A snare roll that swells for `seconds` and ends on a cymbal. Returns a way to cut it short. */
export function drumroll(seconds: number): () => void {
  const audio = liveAudio();
  if (!audio) return () => {};
  const start = audio.currentTime;
  const noise = noiseSource(audio);
  const pitch = new BiquadFilterNode(audio, { type: "bandpass", frequency: 1400, Q: 0.7 });
  const volume = new GainNode(audio, { gain: 0 });
  for (let time = 0; time < seconds - BEAT; time += BEAT) {
    volume.gain.setValueAtTime(0.06 + (0.24 * time) / seconds, start + time);
    volume.gain.exponentialRampToValueAtTime(0.02, start + time + BEAT * 0.9);
  }
  const end = start + seconds;
  pitch.frequency.setValueAtTime(7000, end);
  volume.gain.setValueAtTime(0.25, end);
  volume.gain.exponentialRampToValueAtTime(0.001, end + 1.1);
  noise.connect(pitch).connect(volume).connect(audio.destination);
  noise.start(start);
  noise.stop(end + 1.1);
  return () => volume.disconnect();
}
