import { liveAudio } from "../../lib/sound";

const SECONDS_A_STROKE = 0.13;

/** Noise through a filter, in bursts that each swell and fade. */
function rustle(bursts: number, seconds: number, from: number, to: number): void {
  const audio = liveAudio();
  if (!audio || !bursts) return;
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) {
    samples[index] = (Math.random() - 0.5) * 0.3 * Math.sin((Math.PI * bursts * index) / samples.length) ** 2;
  }
  const filter = new BiquadFilterNode(audio, { type: "bandpass" });
  filter.frequency.setValueAtTime(from, audio.currentTime);
  filter.frequency.exponentialRampToValueAtTime(to, audio.currentTime + seconds);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(filter).connect(audio.destination);
  source.start();
}

/** A pencil at work. */
export const scratch = (seconds: number) =>
  rustle(Math.round(seconds / SECONDS_A_STROKE), seconds, 2600, 3800);

export const turnPage = () => rustle(1, 0.3, 500, 3000);
