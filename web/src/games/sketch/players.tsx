import type { View } from "../../generated/sketch";
import { t } from "../../lib/i18n";
import { useTable } from "../../room/context";
import { Scoreboard } from "../../room/scoreboard";
import { Icon } from "../../ui/icon";

export function Players() {
  const { view } = useTable<View>();
  const badge = (seat: number) => {
    const draws = seat === view.drawer;
    if (!draws && !view.guessed.some((guess) => guess.seat === seat)) return null;
    return (
      <span class={draws ? "badge" : "badge good"}>
        <Icon
          name={draws ? "pencil" : "check"}
          label={draws ? t("sketch-status-drawing") : t("sketch-status-guessed")}
        />
      </span>
    );
  };
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="card players" aria-label={t("players", { count: view.scores.length })} tabIndex={0}>
      {view.team_scores ? (
        view.team_scores.map((score, team) => (
          <div key={team} class="team">
            <TeamScore team={team} score={score} />
            <Scoreboard scores={view.scores} badge={badge} only={(seat) => view.teams?.[seat] === team} />
          </div>
        ))
      ) : (
        <Scoreboard scores={view.scores} badge={badge} />
      )}
    </section>
  );
}

export function TeamScore({ team, score }: { team: number; score: number }) {
  return (
    <p class={`team-score team-${team}`}>
      <span>{t("sketch-team", { team: team + 1 })}</span> <b>{score}</b>
    </p>
  );
}
