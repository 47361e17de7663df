import { useEffect, useState } from "preact/hooks";

/** Five steps a second at most, which is half of what a socket may send. */
const PAUSE_MS = 200;
/** Every step is journaled, so a blinker that was left running must stop by itself. */
const MOST_STEPS = 500;

interface Running {
  /** Resolves to whether the step was accepted. */
  step(): Promise<boolean>;
  canStep: boolean;
  /** Holds the next step back, without stopping. */
  isHeld: boolean;
}

/** Steps over and over. Each step waits for the answer to the one before. */
export function useRunning({ step, canStep, isHeld }: Running): [boolean, (running: boolean) => void] {
  const [stepsLeft, setStepsLeft] = useState(0);
  const isRunning = stepsLeft > 0 && canStep;
  useEffect(() => {
    if (!isRunning) return setStepsLeft(0);
    if (isHeld) return;
    const advance = async () => {
      const goesOn = !document.hidden && (await step());
      setStepsLeft((left) => (goesOn ? Math.max(left - 1, 0) : 0));
    };
    const timer = setTimeout(advance, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [stepsLeft, isRunning, isHeld]);
  return [isRunning, (running) => setStepsLeft(running ? MOST_STEPS : 0)];
}
