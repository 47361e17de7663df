import "./scoreboard.css";
import { t } from "../../lib/i18n";
import { JoinBadge } from "../../room/join-badge";
import { RoundArt } from "./art";
import { TeamPick } from "./pad";
import { Crowd, Standings } from "./standings";
import { useTrivia } from "./use-trivia";
import { ruleOf } from "./words";

/** Before each round: its name and rule, beside the scores. */
export function Interval() {
  const { view, teams, own, face, isSolo, isOpening } = useTrivia();
  const { round, rounds } = view;
  const lineUp = isSolo ? <Crowd teams={teams} /> : own ? <TeamPick own={own} /> : <Standings />;
  return (
    <div class="interval">
      <header class="round-title">
        <RoundArt round={round} />
        <div>
          <p class="kicker">
            {t("trivia-round-of", {
              round: rounds.indexOf(round) + 1,
              rounds: rounds.length,
              count: view.count,
            })}
          </p>
          <h1>{t("trivia-round", { round })}</h1>
        </div>
        <p class="round-rule">{ruleOf(round, teams)}</p>
      </header>
      {isOpening ? lineUp : <Standings />}
      {face === "show" && <JoinBadge />}
    </div>
  );
}
