import { useEffect, useRef } from "preact/hooks";
import { useKeys } from "./use-keys";
import { type Direction, useSwipe } from "./use-swipe";

const KEYS = new Map<string, Direction>([
  ["arrowup", "up"],
  ["arrowdown", "down"],
  ["arrowleft", "left"],
  ["arrowright", "right"],
  ["w", "up"],
  ["s", "down"],
  ["a", "left"],
  ["d", "right"],
]);

/**
 * Swipes, arrows and WASD. `isRepeat` is true of a key that is being held down. `shortcuts` are what
 * other keys do.
 */
export function useSteering(
  steer: (direction: Direction, isRepeat: boolean) => void,
  shortcuts: Record<string, () => void>,
): void {
  // A quick key can come between a render and its effects, and must not act on the board before.
  const latest = useRef({ steer, shortcuts });
  latest.current = { steer, shortcuts };
  const isRepeat = useRef(false);
  useEffect(() => {
    const note = (event: KeyboardEvent) => {
      isRepeat.current = event.repeat;
    };
    addEventListener("keydown", note, true);
    return () => removeEventListener("keydown", note, true);
  }, []);
  useSwipe((direction) => steer(direction, false));
  useKeys((key) => {
    const direction = KEYS.get(key);
    // Someone who has tabbed into a grid looks around it with the arrows.
    const isLooking = key.startsWith("arrow") && document.activeElement?.closest(".cells");
    const shortcut = latest.current.shortcuts[key];
    if (shortcut && !isRepeat.current) shortcut();
    if (!direction || isLooking) return Boolean(shortcut);
    latest.current.steer(direction, isRepeat.current);
    return true;
  });
}
