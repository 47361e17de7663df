import { useEffect, useRef } from "preact/hooks";
import { keepFromFlinging } from "../lib/touch";

export type Direction = "up" | "down" | "left" | "right";

/** In pixels: more than a tap wobbles, and less than a quick flick travels. */
const SWIPE = 24;

/** Hears one swipe a touch, or drag a click, anywhere on a running game, as soon as it is long enough. */
export function useSwipe(onSwipe: (direction: Direction) => void): void {
  const latest = useRef(onSwipe);
  latest.current = onSwipe;
  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const starts = new Map<number, PointerEvent>();
    let hasSwiped = false;

    const begin = (event: PointerEvent) => {
      const target = event.target as Element;
      const isOnGame = target.closest(".playing") && !target.closest(".chat, .verdict, .button, dialog");
      hasSwiped = false;
      if (isOnGame && event.button === 0) starts.set(event.pointerId, event);
    };
    const follow = (event: PointerEvent) => {
      const start = starts.get(event.pointerId);
      if (!start) return;
      const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
      if (Math.hypot(x, y) < SWIPE) return;
      starts.delete(event.pointerId);
      hasSwiped = true;
      if (Math.abs(x) > Math.abs(y)) latest.current(x > 0 ? "right" : "left");
      else latest.current(y > 0 ? "down" : "up");
    };
    const end = (event: PointerEvent) => starts.delete(event.pointerId);
    const click = (event: MouseEvent) => {
      const isByPointer = event.detail > 0;
      // A drag that stays within one cell would also pick it.
      if (isByPointer && hasSwiped) event.stopPropagation();
      // A cell that kept the focus would keep the arrow keys too.
      if (isByPointer) document.querySelector<HTMLElement>(".cells :focus")?.blur();
    };
    addEventListener("touchmove", (event) => hasSwiped && keepFromFlinging(event), {
      ...options,
      passive: false,
    });
    addEventListener("pointerdown", begin, options);
    addEventListener("pointermove", follow, options);
    addEventListener("pointerup", end, options);
    addEventListener("pointercancel", end, options);
    addEventListener("click", click, options);
    return () => listening.abort();
  }, []);
}
