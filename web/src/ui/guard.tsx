import "./guard.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

const CALM_FOR = 400;

/** Swallows the taps that were meant for the screen before: it opens once the finger has rested. */
export function Guard({ children }: { children: ComponentChildren }) {
  const [swallowed, setSwallowed] = useState(0);
  const [isOpen, setIsOpen] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsOpen(true), CALM_FOR);
    return () => clearTimeout(timer);
  }, [swallowed]);
  const swallow = (event: Event) => {
    if (isOpen) return;
    event.preventDefault();
    event.stopPropagation();
    setSwallowed(swallowed + 1);
  };
  return (
    <fieldset class="guard" aria-disabled={!isOpen} onClickCapture={swallow}>
      {children}
    </fieldset>
  );
}
