import { useEffect } from "preact/hooks";
import { play } from "../../lib/sound";
import { synth } from "../../lib/synth";
import { useChange } from "../../lib/use-change";
import { vibrate } from "../../lib/vibrate";
import type { Bomb } from "./use-bomb";

/** Milliseconds between ticks, by heat. Nothing else sets the pace, so the pace gives nothing else away. */
export const beatOf = (heat: number) => [720, 400, 190][heat] ?? 190;

const tone = (from: number, to: number, volume: number, seconds: number) =>
  synth({ from, to, volume, seconds });
const hiss = (from: number, to: number, volume: number, seconds: number) =>
  synth({ wave: "noise", from, to, volume, seconds });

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
