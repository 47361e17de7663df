import type { View } from "../../generated/charades";
import { t } from "../../lib/i18n";
import { useTable } from "../../room/context";
import { Mime } from "./mime";
import { teamName } from "./teams";
import { Totals } from "./totals";

export function PassNote() {
  const { view } = useTable<View>();
  return (
    <div class="charades turn-note stack">
      <Mime team={view.team} pose="wave" />
      <p>
        {t("charades-round", { round: view.round, rounds: view.rounds })}
        {" · "}
        {t("charades-turn-of", { team: teamName(view.team) })}
      </p>
      <Totals />
    </div>
  );
}
