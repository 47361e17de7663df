import "./results.css";
import { language, listOf, t } from "../lib/i18n";
import { Avatar } from "../ui/avatar";
import { Icon } from "../ui/icon";
import { podiumSteps, type Standing, type Step, type Team } from "./standings";

const AVATARS_ON_A_STEP = 3;

/** The first three places on their steps, and then everyone else. */
export function Podium({ rows, teams, mine }: { rows: Standing[]; teams?: Team[]; mine?: Standing }) {
  const steps = podiumSteps(rows, teams);
  const rest = rows.filter((row) => teams || !steps.some(({ players }) => players.includes(row)));
  return (
    <>
      {mine && mine.score > 0 && rest.includes(mine) && (
        <p class="lead">{t("your-place", { place: mine.place, count: rows.length })}</p>
      )}
      {!steps.length && <p class="lead">{t("nobody-scored")}</p>}
      <ol class="podium" aria-label={t("scores")}>
        {steps.map((step) => (
          <PodiumStep key={step.players[0]?.seat} step={step} />
        ))}
      </ol>
      {rest.length > 0 && (
        <ol class="card runners-up">
          {rest.map(({ seat, name, score, place }) => (
            <li key={seat} class={`row ${seat === mine?.seat ? "mine" : ""}`}>
              <b>{score > 0 ? place : "–"}</b>
              <bdi class="grow one-line">{name}</bdi>
              {score.toLocaleString(language)}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

function PodiumStep({ step: { place, score, players, team } }: { step: Step }) {
  const names = listOf(players.map(({ name }) => name));
  return (
    <li class={`place-${place}`} style={{ "--metal": team?.color }}>
      {place === 1 && <Icon name="crown" />}
      <span class="faces">
        {players.slice(0, AVATARS_ON_A_STEP).map(({ player, name }) => (
          <Avatar key={player} id={player} name={name} />
        ))}
      </span>
      <bdi class="two-lines" title={names}>
        {names}
      </bdi>
      <div class="step">
        {team ? <strong>{team.name}</strong> : <b>{place}</b>}
        {t("points", { points: score })}
      </div>
    </li>
  );
}
