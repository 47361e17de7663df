import "./board.css";
import { t } from "../../lib/i18n";
import { Button } from "../../ui/button";
import { Portrait } from "./art";
import { useSpy } from "./use-spy";
import { fateOf } from "./words";

/** Why the device is going round. */
export function PassNote() {
  const { view, nameOf } = useSpy();
  const { phase, suspects, waiting } = view;
  const count = { number: suspects.length - waiting.length + 1, count: suspects.length };
  return (
    <div class="spy pass-note">
      <Portrait mood={phase === "guess" ? fateOf(view) : "unknown"} />
      <p>
        {phase === "cards" && t("spy-pass-card", count)}
        {phase === "talk" && t("spy-pass-peek")}
        {phase === "vote" && t("spy-pass-vote", count)}
        {phase === "guess" &&
          `${t("spy-fate", { fate: fateOf(view) })} ${t("spy-pass-guess", { name: nameOf(view.spy) })}`}
      </p>
    </div>
  );
}

/** A tap on the wrong name is taken back without that player's card coming up. */
export function PassExit({ seat }: { seat: number }) {
  const { view, act } = useSpy();
  if (view.phase !== "talk") return null;
  return (
    <Button look="quiet" onClick={() => act({ type: "seen" }, seat)}>
      {t("spy-pass-cancel")}
    </Button>
  );
}
