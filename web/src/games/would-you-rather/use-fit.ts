import { useLayoutEffect, useRef } from "preact/hooks";

/** In rem. */
const SMALLEST = 0.7;
const LARGEST = 3.2;
/** Below this it is better to break a long word than to shrink on. */
const SMALLEST_UNBROKEN = 1;
const HALVINGS = 6;

/** Gives the `.words` boxes inside an element the largest type size that all of them can hold. */
export function useFit(...texts: string[]) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const parent = ref.current;
    if (!parent) return;
    const boxes = [...parent.querySelectorAll<HTMLElement>(".words")];
    const holds = (box: HTMLElement) => {
      const text = box.firstElementChild as HTMLElement;
      return text.offsetHeight <= box.clientHeight && text.scrollWidth <= box.clientWidth;
    };
    const fitsAt = (size: number) => {
      parent.style.setProperty("--fitted", `${size}rem`);
      return boxes.every(holds);
    };
    const fit = () => {
      parent.style.setProperty("--wrap", "normal");
      if (!fitsAt(SMALLEST_UNBROKEN)) parent.style.setProperty("--wrap", "anywhere");
      let [low, high] = [SMALLEST, LARGEST];
      for (let halving = 0; halving < HALVINGS; halving++) {
        const middle = (low + high) / 2;
        [low, high] = fitsAt(middle) ? [middle, high] : [low, middle];
      }
      fitsAt(low);
    };
    fit();
    const observer = new ResizeObserver(fit);
    for (const box of boxes) observer.observe(box);
    return () => observer.disconnect();
  }, texts);
  return ref;
}
