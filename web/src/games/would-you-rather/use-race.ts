import { useEffect, useState } from "preact/hooks";
import { wantsStillness } from "../../lib/motion";
import { drumroll } from "./sounds";

const DURATION = 2_200;

/** Runs once from 0 to 1 under a drumroll, slowing towards the end. With reduced motion it is 1 at once. */
export function useRace(): number {
  const [progress, setProgress] = useState(() => Number(wantsStillness()));
  useEffect(() => {
    if (progress === 1) return;
    const [start, hush] = [performance.now(), drumroll(DURATION / 1000)];
    let frame = 0;
    const advance = () => {
      const left = Math.max(0, 1 - (performance.now() - start) / DURATION);
      setProgress(1 - left ** 1.5);
      if (left > 0) frame = requestAnimationFrame(advance);
    };
    advance();
    return () => {
      cancelAnimationFrame(frame);
      hush();
    };
  }, []);
  return progress;
}
