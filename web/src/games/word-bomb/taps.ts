import { useLayoutEffect, useRef } from "preact/hooks";

const DOUBLE_TAP = 400;

/** Tells a new tap from one that follows hard on another, however long the drumming goes on. */
export function useFreshTap(): (event: Event) => boolean {
  const last = useRef(-Infinity);
  return ({ timeStamp }) => {
    const isFresh = timeStamp - last.current > DOUBLE_TAP;
    last.current = timeStamp;
    return isFresh;
  };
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
