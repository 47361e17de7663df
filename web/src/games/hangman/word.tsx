import type { View } from "../../generated/hangman";
import { t } from "../../lib/i18n";

/** The mask as a screen reader should say it. */
export const spoken = ({ places }: View) => places.map((letter) => letter ?? t("hangman-blank")).join(", ");

/** Letters that were never found are filled in at the end. */
export function Word({ view, isOver }: { view: View; isOver: boolean }) {
  const answer = isOver ? [...(view.word ?? "")] : [];
  return (
    <div
      class="word"
      role="img"
      aria-label={answer.join("") || spoken(view)}
      style={{ "--count": view.places.length }}
    >
      {view.places.map((letter, place) => (
        <span
          key={place}
          class={letter ? "found" : answer[place] ? "unfound" : ""}
          style={{ "--place": place }}
        >
          {letter ?? answer[place]}
        </span>
      ))}
    </div>
  );
}
