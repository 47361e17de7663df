import { preference } from "./storage";

/** Each is a run of notes, in semitones above middle C, and the seconds between them. */
const SOUNDS = {
  join: [[7, 12], 0.07],
  move: [[4], 0.06],
  hit: [[-5, -12], 0.08],
  tick: [[19], 0.03],
  yourTurn: [[7, 11, 14], 0.1],
  someoneScored: [[12, 16], 0.06],
  youScored: [[12, 16, 19, 24], 0.07],
  turnOver: [[7, 4, 0], 0.12],
  win: [[0, 4, 7, 12, 7, 12, 16], 0.11],
} as const;

export const soundOn = preference("sound", true);

let audio: AudioContext | undefined;

/** Browsers start audio suspended, and a phone call interrupts it. Only a tap can bring it back. */
export function wakeAudioOnTaps(): void {
  const wake = () => {
    if (!soundOn.get() || !window.AudioContext) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  for (const type of ["pointerup", "click", "keydown"]) addEventListener(type, wake, { capture: true });
}

/** For a game with sounds of its own. Undefined while nothing may be heard. */
export const liveAudio = () => (soundOn.get() && audio?.state === "running" ? audio : undefined);

export function play(sound: keyof typeof SOUNDS): void {
  const audio = liveAudio();
  if (!audio) return;
  const [notes, step] = SOUNDS[sound];
  let start = audio.currentTime;
  for (const note of notes) {
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 261.6 * 2 ** (note / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    const end = start + step * 2.5;
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.16, start + 0.008);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
    start += step;
  }
}
