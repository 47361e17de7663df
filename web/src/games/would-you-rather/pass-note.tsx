import "./board.css";
import type { View } from "../../generated/would-you-rather";
import { t } from "../../lib/i18n";
import { useTable } from "../../room/context";
import { BallotBox } from "./art";
import { Tally } from "./turnout";

export function PassNote() {
  const { view } = useTable<View>();
  return (
    <div class="would-you-rather pass-note">
      <BallotBox votes={view.voted.length} />
      {view.phase === "writing" ? (
        <b>{t("would-you-rather-write")}</b>
      ) : (
        <div>
          <b>{t("would-you-rather-round", { round: view.round, rounds: view.rounds })}</b>
          <Tally />
        </div>
      )}
    </div>
  );
}
