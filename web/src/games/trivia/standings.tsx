import "./standings.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { wantsStillness } from "../../lib/motion";
import { Icon } from "../../ui/icon";
import { Badge, Name } from "./art";
import { Fit } from "./fit";
import { ranked, scoreText, signed, type Team } from "./teams";
import { useTrivia } from "./use-trivia";

const MOST_ROWS = 8;
const COUNT_AFTER = 600;
const COUNT_FOR = 900;

/** Runs from 0 to 1 while the round's points are counted in. */
function useCounting(): number {
  const [share, setShare] = useState(Number(wantsStillness()));
  useEffect(() => {
    if (share) return;
    const start = performance.now() + COUNT_AFTER;
    const timer = setInterval(() => {
      const reached = Math.max(0, Math.min((performance.now() - start) / COUNT_FOR, 1));
      setShare(reached);
      if (reached === 1) clearInterval(timer);
    }, 40);
    return () => clearInterval(timer);
  }, []);
  return share;
}

/** The scores count up from where the round began, and then the teams slide to their new places. */
export function Standings() {
  const { teams, own, isSolo, isOpening } = useTrivia();
  const counted = useCounting();
  const hasMoved = counted === 1;
  const before = teams.toSorted((one, other) => other.score_before - one.score_before);
  const shown = ranked(teams).slice(0, MOST_ROWS);
  const best = Math.max(1, ...teams.flatMap((team) => [team.score, team.score_before]));
  const hadOrder = teams.some((team) => team.placeBefore > 1);
  return (
    <div class="ladder">
      <ol aria-label={t("scores")} style={{ "--rows": shown.length }}>
        {shown.map((team, row) => {
          const gained = team.score - team.score_before;
          const score = Math.round(team.score_before + gained * counted);
          const climbed = hasMoved && hadOrder ? before.indexOf(team) - row : 0;
          const at = hasMoved ? row : Math.min(before.indexOf(team), MOST_ROWS);
          return (
            <li
              key={team.id}
              class={`${team.id === own?.id ? "own" : ""} ${at === MOST_ROWS ? "below" : ""}`}
              style={{ "--team": team.color, "--row": at, "--share": Math.max(score, 0) / best }}
            >
              {!isOpening && <b class="rank">{hasMoved ? team.place : team.placeBefore}</b>}
              <Badge team={team} />
              <p class="grow">
                <Name team={team} />
                {!isSolo && <Members team={team} />}
              </p>
              {climbed !== 0 && (
                <span class={`climb ${climbed > 0 ? "up" : "down"}`}>
                  <Icon name="send" label={t("trivia-climb", { way: climbed > 0 ? "up" : "down" })} />
                </span>
              )}
              {gained !== 0 && <small class="gained">{signed(gained)}</small>}
              <b class="score">{scoreText(score)}</b>
            </li>
          );
        })}
      </ol>
      {teams.length > MOST_ROWS && (
        <p class="left-out">{t("trivia-more", { count: teams.length - MOST_ROWS })}</p>
      )}
    </div>
  );
}

export function Members({ team }: { team: Team }) {
  const { nameOf } = useTrivia();
  return (
    <small class="members one-line">
      {team.seats.map((seat) => (
        <bdi key={seat}>{nameOf(seat)}</bdi>
      ))}
    </small>
  );
}

/** Everyone by name, however many. With `isDone`, who has handed in. */
export function Crowd({ teams, isDone }: { teams: Team[]; isDone?: (team: Team) => boolean }) {
  return (
    <Fit class="crowd">
      {teams.map((team) => (
        <p key={team.id} class={isDone && !isDone(team) ? "awaited" : ""}>
          <Badge team={team} />
          <bdi>{team.name}</bdi>
          {isDone?.(team) && <Icon name="lock" label={t("party-done")} />}
        </p>
      ))}
    </Fit>
  );
}
