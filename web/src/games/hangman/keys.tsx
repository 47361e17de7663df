import { useKeys } from "../../board/use-keys";
import type { View } from "../../generated/hangman";
import { t } from "../../lib/i18n";
import { Button } from "../../ui/button";

interface KeysProps {
  view: View;
  onGuess(letter: string): void;
  onSolve(): void;
}

/** The alphabet of the word's language for a finger, and the same by real keys. */
export function Keys({ view, onGuess, onSolve }: KeysProps) {
  useKeys((key) => {
    if (/^\p{L}\p{M}*$/u.test(key)) onGuess(key);
    else if (key === "enter" && document.activeElement === document.body) onSolve();
    else return false;
    return true;
  });
  return (
    // A click leaves no focus behind, so that Enter is free to solve.
    <fieldset class="keys" aria-label={t("hangman-letters")} onMouseDown={(event) => event.preventDefault()}>
      {[...view.alphabet].map((letter) => {
        const tried = view.guesses.find(({ text }) => text === letter);
        const state = tried && (tried.count ? "hit" : "miss");
        return (
          <button
            key={letter}
            type="button"
            class={`button ${state ?? ""}`}
            aria-label={state && t("hangman-key", { letter, state })}
            aria-disabled={Boolean(tried)}
            onClick={() => tried || onGuess(letter)}
          >
            {letter}
          </button>
        );
      })}
      <Button look="primary" onClick={onSolve}>
        {t("hangman-solve")}
      </Button>
    </fieldset>
  );
}
