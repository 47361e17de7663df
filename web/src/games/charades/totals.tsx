import "./totals.css";
import type { View } from "../../generated/charades";
import { t } from "../../lib/i18n";
import { useTable } from "../../room/context";
import { colorOf, letterOf, TEAMS, teamName } from "./teams";

/** Team A is round and Team B is square, as are their players' avatars. */
export function Emblem({ team }: { team: number }) {
  return (
    <span class={`emblem ${team ? "square" : ""}`} style={{ background: colorOf(team) }} aria-hidden="true">
      {letterOf(team)}
    </span>
  );
}

export function Totals() {
  const { view, table } = useTable<View>();
  return (
    <div class="totals">
      {TEAMS.map((team) => (
        <span
          key={team}
          class={team === view.team && !table.outcome ? "on" : ""}
          role="img"
          aria-label={t("charades-total", { team: teamName(team), score: view.totals[team] })}
        >
          <Emblem team={team} />
          <b key={view.totals[team]}>{view.totals[team]}</b>
        </span>
      ))}
    </div>
  );
}
