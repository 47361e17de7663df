import { t } from "../lib/i18n";
import { lazy } from "../ui/lazy";
import { useRoom } from "./context";

export const FairReport = lazy(async () => (await import("../fair/report")).TableReport);

/** The commitment to the next game's seed. */
export function Commitment() {
  return (
    <details class="muted fairness">
      <summary>{t("fair-play")}</summary>
      <div class="stack">
        <p>{t("fair-play-before")}</p>
        <p>
          <b>{t("commitment")}</b> <code>{useRoom().room.commitment}</code>
        </p>
      </div>
    </details>
  );
}
