import { useLayoutEffect, useRef } from "preact/hooks";

/** Keeps the end of a scrolling element in sight as `contents` changes, and as a keyboard shrinks it. */
export function useEndInSight<T extends HTMLElement>(contents: unknown) {
  const scroller = useRef<T>(null);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const showEnd = () => element.scrollTo(0, element.scrollHeight);
    const resizes = new ResizeObserver(showEnd);
    resizes.observe(element);
    showEnd();
    return () => resizes.disconnect();
  }, [contents]);
  return scroller;
}
