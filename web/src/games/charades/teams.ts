import type { View } from "../../generated/charades";
import { t } from "../../lib/i18n";
import type { Team } from "../../room/standings";

export const TEAMS = [0, 1] as const;

/** Neither is green or red, which stand for Got it and Skip. */
export const colorOf = (team: number) => (team ? "#8ec2ff" : "#ffc83d");

export const letterOf = (team: number) => (team ? "B" : "A");

export const teamName = (team: number) => t("charades-team", { team: letterOf(team) });

export const seatsOf = ({ teams }: View, team: number) =>
  teams.flatMap((theirs, seat) => (theirs === team ? [seat] : []));

export function teamsOf(view: View): Team[] {
  return TEAMS.map((team) => ({
    name: teamName(team),
    color: colorOf(team),
    seats: seatsOf(view, team),
    score: view.totals[team],
  }));
}
