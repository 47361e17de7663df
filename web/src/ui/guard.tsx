import "./guard.css";
import type { ComponentChildren } from "preact";
import { useTapGuard } from "../lib/use-tap-guard";

/** Swallows the taps that were meant for the screen before: it opens once the finger has rested. */
export function Guard({ children }: { children: ComponentChildren }) {
  const { isOpen, admit } = useTapGuard();
  const swallow = (event: Event) => {
    if (isOpen || admit()) return;
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <fieldset class="guard" aria-disabled={!isOpen} onClickCapture={swallow}>
      {children}
    </fieldset>
  );
}
