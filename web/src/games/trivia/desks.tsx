import "./desks.css";
import { t } from "../../lib/i18n";
import { Icon } from "../../ui/icon";
import { Marks, TeamName } from "./marks";
import { ranked, scoreText, signed, type Team } from "./teams";
import { useTrivia } from "./use-trivia";

const MOST_DESKS = 6;

/** The contestants under the question. Of a crowd, the quickest on the buzzer or else the leaders. */
export function Desks() {
  const { view, teams } = useTrivia();
  const buzzed = view.round === "speed" ? view.buzzes.flatMap((id) => teams[id] ?? []) : [];
  const inOrder = teams.length > MOST_DESKS ? [...new Set([...buzzed, ...ranked(teams)])] : teams;
  const shown = inOrder.slice(0, MOST_DESKS);
  return (
    <ul class="desks" aria-label={t("scores")} style={{ "--desks": shown.length }}>
      {shown.map((team) => (
        <Desk key={team.id} team={team} buzz={buzzed.indexOf(team) + 1} />
      ))}
    </ul>
  );
}

function Desk({ team, buzz }: { team: Team; buzz: number }) {
  const { view, mayHost, isSolo } = useTrivia();
  const isRevealed = view.phase === "revealed";
  const isLit = isRevealed ? team.points > 0 : team.has_answered;
  const hasMarks = mayHost && !isSolo;
  const score = (
    <b key={team.score} class="score">
      {scoreText(team.score)}
    </b>
  );
  return (
    <li class={`desk ${isLit ? "lit" : ""}`} style={{ "--team": team.color }}>
      <p class="flags">
        {buzz > 0 && (
          <b class="flag buzz" role="img" aria-label={t("trivia-buzz-place", { place: buzz })}>
            {buzz}
          </b>
        )}
        {!buzz && !isRevealed && team.has_answered && (
          <b class="flag">
            <Icon name="lock" label={t("party-done")} />
          </b>
        )}
        {isRevealed && team.wager !== null && !team.points && (
          <b class="flag">{t("trivia-wager-of", { points: team.wager })}</b>
        )}
        {team.points !== 0 && (
          <b key={team.points} class={`flag ${team.points > 0 ? "gain" : "loss"}`}>
            {signed(team.points)}
          </b>
        )}
      </p>
      <TeamName team={team} mayPick={hasMarks} />
      {hasMarks ? <Marks team={team}>{score}</Marks> : score}
    </li>
  );
}
