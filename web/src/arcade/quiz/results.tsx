import "./results.css";
import { listOf, t } from "../../lib/i18n";
import { Icon } from "../../ui/icon";
import type { Ending } from "../kit/play";
import { Token } from "./reward";
import { isMissed, leadersOf, POINTS, type State, scoresOf, type Turn } from "./rules";
import type { Reward, Settings } from "./settings";
import { Mascot, teamColor, teamName } from "./teams";
import { rightsOf } from "./words";

/** The shares of right answers that earn one who plays alone a first, a second and a third token. */
const MARKS = [0.5, 0.75, 1];

function Rating({ share, points, reward }: { share: number; points: number; reward: Reward }) {
  return (
    <div class="rating">
      <div>
        {MARKS.map((mark, place) => (
          <i key={mark} class={share >= mark ? "earned" : ""} style={{ "--place": place }}>
            <Token reward={reward} />
          </i>
        ))}
      </div>
      <b>{t("quiz-points", { points })}</b>
    </div>
  );
}

function Standings({ scores }: { scores: number[] }) {
  const best = Math.max(...scores);
  return (
    <ol class="standings-of-teams" aria-label={t("quiz-score")}>
      {[...scores.entries()]
        .sort(([, one], [, other]) => other - one)
        .map(([team, points]) => (
          <li key={team} style={{ "--team": teamColor(team), "--share": `${(100 * points) / (best || 1)}%` }}>
            <Mascot team={team} />
            <span>{teamName(team)}</span> {points > 0 && points === best && <Icon name="crown" />}
            <b>{points}</b>
          </li>
        ))}
    </ol>
  );
}

function Missed({ turns }: { turns: Turn[] }) {
  if (!turns.length) return <h2>{t("quiz-none-missed")}</h2>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which takes the focus on a keyboard
    <section class="missed" tabIndex={0} aria-label={t("quiz-missed")}>
      <h2>{t("quiz-missed")}</h2>
      <ol>
        {turns.map((turn, place) => (
          <li key={place}>
            {turn.source.picture && <img src={turn.source.picture} alt={t("quiz-picture")} />}
            <h3 dir="auto">{turn.source.question}</h3>
            {rightsOf(turn).map((text) => (
              <p key={text} class="solution">
                <Icon name="check" label={t("quiz-mark-right")} />
                <bdi>{text}</bdi>
              </p>
            ))}
            {turn.source.explanation && <p dir="auto">{turn.source.explanation}</p>}
          </li>
        ))}
      </ol>
    </section>
  );
}

export function endingOf(state: State, { reward }: Settings): Ending {
  const [scores, leaders, total] = [scoresOf(state), leadersOf(state), state.turns.length];
  const best = Math.max(...scores);
  const right = best / POINTS;
  const isAlone = state.teams === 1;
  const common = {
    againLabel: t("play-again"),
    details: (
      <div class="quiz-results">
        {isAlone ? (
          <Rating share={right / total} points={best} reward={reward} />
        ) : (
          <Standings scores={scores} />
        )}
        <Missed turns={state.turns.filter(isMissed)} />
      </div>
    ),
  };
  if (isAlone) return { ...common, headline: t("quiz-result", { right, total }), isWon: right * 2 >= total };
  const team = listOf(leaders.map(teamName));
  return leaders.length > 1
    ? { ...common, headline: t("quiz-draw", { teams: team }), isWon: best > 0 }
    : { ...common, headline: t("quiz-winner", { team }), isWon: true, color: teamColor(leaders[0]) };
}
