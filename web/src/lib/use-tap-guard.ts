import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Longer than the gap in a double tap, and shorter than it takes to read a word. */
const QUIET = 350;

/**
 * For controls whose meaning changes under the finger. They open once there has been a quiet moment
 * since they appeared, since `contents` changed and since the last tap, so a burst of taps counts once.
 */
export function useTapGuard(contents?: unknown) {
  const [isOpen, setIsOpen] = useState(false);
  const timer = useRef<number | undefined>(undefined);
  const close = () => {
    clearTimeout(timer.current);
    setIsOpen(false);
    timer.current = window.setTimeout(() => {
      timer.current = undefined;
      setIsOpen(true);
    }, QUIET);
  };
  useLayoutEffect(() => {
    close();
    return () => clearTimeout(timer.current);
  }, [contents]);
  /** Notes a tap, and says whether it counts. */
  const admit = () => {
    const counts = timer.current === undefined;
    close();
    return counts;
  };
  return { isOpen, admit };
}
