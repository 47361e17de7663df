import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

const SMALLEST = 0.55;
const STEP = 0.05;

/** Nobody can scroll a TV, so there a long page shrinks, by `--shrink`, until all of it shows. */
export function useShrinkToFit(page: RefObject<HTMLElement | null>, isWanted: boolean): void {
  useLayoutEffect(() => {
    const box = page.current;
    if (!box || !isWanted) return;
    const fit = () => {
      for (let scale = 1; scale > SMALLEST; scale -= STEP) {
        box.style.setProperty("--shrink", scale.toFixed(2));
        if (box.scrollHeight <= box.clientHeight) return;
      }
    };
    const resizes = new ResizeObserver(fit);
    resizes.observe(box);
    return () => resizes.disconnect();
  });
}
