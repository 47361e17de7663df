import { useEffect, useRef } from "preact/hooks";

const PAGE_SHOWN_FOR = 7_000;

/** Nobody can scroll a TV, so a long list turns its own pages, until somebody does take hold of it. */
export function usePaging(isOn: boolean) {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    const list = ref.current;
    if (!isOn || !list) return;
    const timer = setInterval(() => {
      const isAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 1;
      list.scrollTo({ top: isAtEnd ? 0 : list.scrollTop + list.clientHeight * 0.8 });
    }, PAGE_SHOWN_FOR);
    const stop = () => clearInterval(timer);
    for (const type of ["pointerdown", "wheel", "focus"]) list.addEventListener(type, stop, { once: true });
    return stop;
  }, [isOn]);
  return ref;
}
