import { useLayoutEffect, useRef } from "preact/hooks";

/** In pixels. A word that would be smaller than this in one piece is broken instead. */
const LEAST_WHOLE = 26;
const LEAST = 12;

/** Gives `text` the largest size at which it fits `box`, and returns that. */
function fit(text: HTMLElement, box: HTMLElement): number {
  let [fits, tooLarge] = [LEAST, Math.max(LEAST, box.clientHeight * 0.7)];
  while (tooLarge - fits > 1) {
    const size = (fits + tooLarge) / 2;
    text.style.fontSize = `${size}px`;
    if (text.scrollWidth <= box.clientWidth && text.offsetHeight <= box.clientHeight) fits = size;
    else tooLarge = size;
  }
  text.style.fontSize = `${fits}px`;
  return fits;
}

/** A word or phrase, as large as its box allows. */
export function BigWord({ word }: { word: string }) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = frame.current;
    const text = box?.firstElementChild as HTMLElement;
    if (!box) return;
    const refit = () => {
      text.style.overflowWrap = "normal";
      if (fit(text, box) >= LEAST_WHOLE) return;
      text.style.overflowWrap = "anywhere";
      fit(text, box);
    };
    refit();
    const resizes = new ResizeObserver(refit);
    resizes.observe(box);
    return () => resizes.disconnect();
  }, [word]);
  return (
    <div ref={frame} class="big-word">
      <bdi>{word}</bdi>
    </div>
  );
}
