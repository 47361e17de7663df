import type { View } from "../../generated/charades";
import { t } from "../../lib/i18n";
import { useTable } from "../../room/context";
import { teamName } from "./teams";
import { Emblem } from "./totals";

const LONG_NAME = 12;

export function headlineOf({ phase, role }: View, name: string): string {
  if (phase === "acting") return t("charades-acting", { name });
  return role === "actor" ? t("charades-you-act", { name }) : t("charades-acts-next", { name });
}

/** Who acts, for which team, and what that means for the reader. */
export function Billing() {
  const { view, nameOf } = useTable<View>();
  const name = nameOf(view.actor);
  const team = teamName(view.team);
  const isRival = view.role === "spectator" && view.seat !== null;
  return (
    <>
      <p class="row">
        <Emblem team={view.team} />
        {team}
      </p>
      <h1 class={name.length > LONG_NAME ? "long" : ""}>{headlineOf(view, name)}</h1>
      <p>{t("charades-part", { part: isRival ? "rival" : view.role, team })}</p>
    </>
  );
}
