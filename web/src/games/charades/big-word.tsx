import { useLayoutEffect, useRef } from "preact/hooks";

/** In pixels. A word that would be smaller than this in one piece is broken instead. */
const LEAST_WHOLE = 26;
/** Any larger, and it would be in too many pieces to read. */
const MOST_BROKEN = 44;
const LEAST = 12;

/** Gives `text` the largest size up to `most` at which it fits `box`, and returns that. */
function fit(text: HTMLElement, box: HTMLElement, most: number): number {
  let [fits, tooLarge] = [LEAST, most];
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
      if (fit(text, box, box.clientHeight * 0.7) >= LEAST_WHOLE) return;
      text.style.overflowWrap = "anywhere";
      fit(text, box, MOST_BROKEN);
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
