import type { View } from "../../generated/sketch";
import { t } from "../../lib/i18n";
import type { Team } from "../../room/standings";

export function teamsOf({ mode, teams, team_scores }: View): Team[] | undefined {
  return team_scores?.map((score, team) => ({
    name: mode === "teams" ? t("sketch-team", { team: team + 1 }) : t("sketch-side", { team: team + 1 }),
    color: team ? "#b3c4ff" : "#ffc83d",
    seats: teams?.flatMap((theirs, seat) => (theirs === team ? [seat] : [])) ?? [],
    score,
  }));
}
