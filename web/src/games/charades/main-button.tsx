import type { ComponentChildren } from "preact";
import { useKeys } from "../../board/use-keys";
import { useTapGuard } from "../../lib/use-tap-guard";

/** The way on from a screen. The next screen has its own in the same place, so each is guarded. */
export function MainButton({ onPress, children }: { onPress(): void; children: ComponentChildren }) {
  const { isOpen, admit } = useTapGuard();
  const press = () => admit() && onPress();
  useKeys((key) => {
    const isMeant = key === "enter" && document.activeElement === document.body;
    if (isMeant) press();
    return isMeant;
  });
  return (
    <button type="button" class="button primary onward" aria-disabled={!isOpen} onClick={press}>
      {children}
    </button>
  );
}
