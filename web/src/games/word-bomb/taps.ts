import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

const DOUBLE_TAP = 400;
const SMOKE_CLEARS_IN = 1_500;

/** Tells a new tap from one that follows hard on another, however long the drumming goes on. */
export function useFreshTap(): (event: Event) => boolean {
  const last = useRef(-Infinity);
  return ({ timeStamp }) => {
    const isFresh = timeStamp - last.current > DOUBLE_TAP;
    last.current = timeStamp;
    return isFresh;
  };
}

/** False for a moment after `moment` changes, so that a late PASS cannot land on Play again. */
export function useSettled(moment: string): boolean {
  const [settled, setSettled] = useState(moment);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(moment), SMOKE_CLEARS_IN);
    return () => clearTimeout(timer);
  }, [moment]);
  return settled === moment;
}

/** Space and Enter, unless another control has the focus. A key that is held down counts once. */
export function useMainKey(onPress: (event: Event) => void): void {
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent) => {
      const isElsewhere = (event.target as HTMLElement).closest(
        "a, button:not(.big-pass), input, summary, dialog",
      );
      if (isElsewhere || ![" ", "Enter"].includes(event.key)) return;
      event.preventDefault();
      if (!event.repeat) onPress(event);
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  });
}
