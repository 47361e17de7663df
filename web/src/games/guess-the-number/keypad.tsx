import { useKeys } from "../../board/use-keys";
import { t } from "../../lib/i18n";
import { Button } from "../../ui/button";
import type { Draft } from "./use-draft";

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
const STEPS: Record<string, number> = { arrowleft: -1, arrowdown: -1, arrowright: 1, arrowup: 1 };

interface KeypadProps {
  draft: Draft;
  low: number;
  high: number;
  onGuess(): void;
}

/** Buttons for a finger, and the same by real keys. */
export function Keypad({ draft, low, high, onGuess }: KeypadProps) {
  useKeys((key) => {
    const focused = document.activeElement as HTMLElement;
    const step = STEPS[key];
    if (/^\d$/.test(key)) draft.type(Number(key));
    else if (key === "backspace") draft.erase();
    else if (step) draft.point(Math.min(Math.max(draft.read() + step, low), high));
    else if (key === "enter" && focused === document.body) onGuess();
    else return false;
    // The next Enter is meant for the guess, not for a button that had the focus.
    focused.blur();
    return true;
  });
  return (
    // A click leaves no focus behind, for the same reason.
    <fieldset
      class="keypad"
      aria-label={t("guess-the-number-keypad")}
      onMouseDown={(event) => event.preventDefault()}
    >
      {DIGITS.map((digit) => (
        <Button key={digit} onClick={() => draft.type(digit)}>
          {`${digit}`}
        </Button>
      ))}
      <button
        type="button"
        class="button erase"
        aria-label={t("guess-the-number-erase")}
        onClick={draft.erase}
      >
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M8 5h14v14H8l-6-7zM12 9.5l5 5m0-5l-5 5" />
        </svg>
      </button>
      <Button look="primary" disabled={!draft.number} onClick={onGuess}>
        {t("guess-the-number-guess")}
      </Button>
    </fieldset>
  );
}
