import "./recap.css";
import type { View } from "../../generated/sketch";
import { listOf, t } from "../../lib/i18n";
import { useTable } from "../../room/context";
import { lazy } from "../../ui/lazy";
import { TeamScore } from "./players";

const Gallery = lazy(async () => (await import("./gallery")).Gallery);

export function useHeadline(): string | undefined {
  const { view, table } = useTable<View>();
  const team = view.teams?.[table.outcome?.winners[0] ?? -1];
  return team === undefined
    ? undefined
    : t("sketch-team-wins", { team: t("sketch-team", { team: team + 1 }) });
}

export function Recap() {
  const { view, table } = useTable<View>();
  const namesOf = (team: number) =>
    table.seats.filter((_, seat) => view.teams?.[seat] === team).map(({ name }) => name);
  return (
    <>
      {view.team_scores && (
        <div class="card teams">
          {view.team_scores.map((score, team) => (
            <div key={team}>
              <TeamScore team={team} score={score} />
              <p class="muted">{listOf(namesOf(team))}</p>
            </div>
          ))}
        </div>
      )}
      <Gallery />
    </>
  );
}
