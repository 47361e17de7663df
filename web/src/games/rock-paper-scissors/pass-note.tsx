import "./board.css";
import type { View } from "../../generated/rock-paper-scissors";
import { t } from "../../lib/i18n";
import { useTable } from "../../room/context";
import { Arm, useRoundWords } from "./stage";

/** The last round, for the player who did not hold the device when it was shown. */
export function PassNote() {
  const { view, nameOf } = useTable<View>();
  const { last, score } = view;
  const [how, who] = useRoundWords(last);
  if (!last) return null;
  return (
    <section class="rock-paper-scissors pass-note" aria-label={t("rock-paper-scissors-last-round")}>
      <div class="ring">
        <Arm seat={0} round={last} />
        <Arm seat={1} round={last} />
        <p class="stage-tab">{t("rock-paper-scissors-last-round")}</p>
      </div>
      <b>{how}</b>
      <p>{who}</p>
      <p class="muted">
        {t("rock-paper-scissors-score", {
          first: nameOf(0),
          first_wins: score.wins[0],
          second: nameOf(1),
          second_wins: score.wins[1],
          best_of: score.best_of ?? 0,
        })}
      </p>
    </section>
  );
}
