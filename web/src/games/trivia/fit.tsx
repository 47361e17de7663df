import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const HALVINGS = 6;

/** Finds the largest type that fits. Only where the smallest does not may words break and the box scroll. */
function fitType(box: HTMLElement): void {
  const content = box.firstElementChild as HTMLElement;
  const fitsAt = (share: number) => {
    box.style.setProperty("--fit", `${share}`);
    return content.offsetHeight <= box.clientHeight + 1 && content.offsetWidth <= box.clientWidth + 1;
  };
  const { scrollTop } = box;
  box.removeAttribute("data-cramped");
  if (fitsAt(1)) return;
  let share = 0;
  for (let halving = 1; halving <= HALVINGS; halving++) {
    if (fitsAt(share + 2 ** -halving)) share += 2 ** -halving;
  }
  if (fitsAt(share)) return;
  box.setAttribute("data-cramped", "");
  // So that a keyboard can scroll it.
  box.tabIndex = 0;
  box.scrollTop = scrollTop;
}

/** A box whose type is as large as its content allows, between the CSS's `--least` and `--most`. */
export function Fit({ class: name, children }: { class: string; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const refit = () => void (box.current && fitType(box.current));
  useLayoutEffect(refit);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(refit);
    if (box.current) observer.observe(box.current, { box: "border-box" });
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} class="fit">
      <div class={name}>{children}</div>
    </div>
  );
}
