import "./secret-card.css";
import { useEffect, useState } from "preact/hooks";
import type { Card } from "../../generated/spy";
import { t } from "../../lib/i18n";
import { Portrait } from "./art";
import { Fitted, lettersPerLine } from "./parts";
import { playTune } from "./sounds";
import { useSpy } from "./use-spy";

/** Every built-in place fits on one line, as the spy's words do. */
const LONGEST_LINE = 24;

/** The spy's differs from the others in its words alone. Face down, the page does not hold them. */
export function SecretCard({ card, onTurn }: { card: Card; onTurn?: () => void }) {
  const { view } = useSpy();
  const [isUp, setIsUp] = useState(false);
  useEffect(() => {
    // A phone that is woken on the table must not show it.
    const hide = () => setIsUp(false);
    document.addEventListener("visibilitychange", hide);
    return () => document.removeEventListener("visibilitychange", hide);
  }, []);
  const turn = () => {
    setIsUp(!isUp);
    playTune("flip");
    onTurn?.();
  };
  const role = card.spy ? "spy" : "insider";
  // Sized for every card that this round could hold, so that the type gives nothing away.
  const words = [...view.places, t("spy-you-are")];
  const letters = Math.max(Math.min(lettersPerLine(words, 1), LONGEST_LINE), lettersPerLine(words, 2));
  return (
    <button type="button" class={`secret ${isUp ? "up" : ""}`} aria-live="polite" onClick={turn}>
      {isUp ? (
        <span key="front" class="front">
          <span>{t("spy-card-lead", { role })}</span>
          <Fitted text={card.word ?? t("spy-you-are")} letters={letters} />
          <span>{t("spy-card-task", { role })}</span>
          <small>{t("spy-card-hide")}</small>
        </span>
      ) : (
        <span key="back" class="back">
          <Portrait mood="known" />
          <span class="stack">
            <span class="stamp">{t("spy-top-secret")}</span>
            <b>{t("spy-card-show")}</b>
          </span>
        </span>
      )}
    </button>
  );
}
