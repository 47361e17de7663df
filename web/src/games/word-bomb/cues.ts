import { useEffect } from "preact/hooks";
import { liveAudio, play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import type { Bomb } from "./use-bomb";

/** Milliseconds between ticks, by heat. Nothing else sets the pace, so the pace gives nothing else away. */
export const beatOf = (heat: number) => [720, 400, 190][heat] ?? 190;

/** Sends `source` to the speaker, dying away over `seconds`. */
function strike(
  audio: AudioContext,
  source: AudioScheduledSourceNode,
  volume: number,
  seconds: number,
  via?: AudioNode,
) {
  const end = audio.currentTime + seconds;
  const gain = new GainNode(audio);
  gain.gain.setValueAtTime(volume, audio.currentTime).exponentialRampToValueAtTime(0.001, end);
  (via ? source.connect(via) : source).connect(gain).connect(audio.destination);
  source.start();
  source.stop(end);
}

function tone(from: number, to: number, volume: number, seconds: number) {
  const audio = liveAudio();
  if (!audio) return;
  const source = new OscillatorNode(audio, { type: "triangle" });
  source.frequency
    .setValueAtTime(from, audio.currentTime)
    .exponentialRampToValueAtTime(to, audio.currentTime + seconds);
  strike(audio, source, volume, seconds);
}

function hiss(from: number, to: number, volume: number, seconds: number) {
  const audio = liveAudio();
  if (!audio) return;
  const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const filter = new BiquadFilterNode(audio, { type: "bandpass" });
  filter.frequency
    .setValueAtTime(from, audio.currentTime)
    .exponentialRampToValueAtTime(to, audio.currentTime + seconds);
  strike(audio, new AudioBufferSourceNode(audio, { buffer }), volume, seconds, filter);
}

/** A browser refuses this, with an error, until the page has been tapped. */
function vibrate(pattern: number | number[]) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

/** What is heard and felt. The bomb is loud where it is, and on a TV. */
export function useCues({ view, isHere, isWatcher, isTicking }: Bomb): void {
  const loudness = isHere || isWatcher ? 1 : 0.2;
  useEffect(() => {
    if (!isTicking) return;
    let ticks = 0;
    const timer = setInterval(() => {
      const pitch = (ticks++ % 2 ? 880 : 1180) * (1 + view.heat / 6);
      tone(pitch, pitch * 0.7, 0.35 * loudness, 0.07);
      if (isHere && view.heat > 0) vibrate(20);
    }, beatOf(view.heat));
    return () => clearInterval(timer);
  }, [isTicking, view.heat, isHere]);
  useChange(view.phase, () => {
    if (view.phase === "burning") hiss(2500, 7000, 0.4 * loudness, 0.6);
    if (view.phase !== "burst") return;
    hiss(1400, 90, 1.2 * loudness, 1.3);
    tone(190, 35, 0.7 * loudness, 0.8);
    if (isHere) vibrate([400, 60, 200]);
  });
  useChange(view.passes, () => {
    if (view.phase === "burning") tone(260, 780, 0.3 * loudness, 0.22);
  });
  useChange(isTicking && isHere ? view.step : null, () => isTicking && isHere && vibrate([90, 50, 90]));
  useChange(isHere, () => isHere && isTicking && play("yourTurn"));
}
