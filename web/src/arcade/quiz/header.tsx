import "./header.css";
import { t } from "../../lib/i18n";
import { PauseButton } from "../kit/shell";
import { Token } from "./reward";
import { isFor, type State, scoresOf, secondsLeft, turnOf } from "./rules";
import type { Settings } from "./settings";
import { Mascot, teamColor, teamName } from "./teams";

const URGENT_SECONDS = 5;

export const isUrgent = (state: State) =>
  state.phase === "asking" && !!turnOf(state).limit && secondsLeft(state) <= URGENT_SECONDS;

function Clock({ state }: { state: State }) {
  const { limit } = turnOf(state);
  if (!limit) return null;
  const seconds = secondsLeft(state);
  // The ring takes each second to reach where that second ends.
  const left = state.phase === "asking" ? (seconds - 1) * 1000 : limit - state.spent;
  return (
    <div
      key={state.place}
      class={`clock ${state.phase} ${isUrgent(state) ? "urgent" : ""}`}
      role="timer"
      aria-label={t("quiz-seconds-left", { seconds })}
    >
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle cx="20" cy="20" r="16.5" pathLength="1" style={{ strokeDashoffset: left / limit - 1 }} />
      </svg>
      <b key={seconds}>{seconds}</b>
    </div>
  );
}

export function Header({ state, settings }: { state: State; settings: Settings }) {
  const { teams, place, turns } = state;
  return (
    <header class={teams > 1 ? "of-teams" : ""}>
      <Clock state={state} />
      <p class="progress">
        {settings.subject.trim() && <bdi class="one-line">{settings.subject}</bdi>}
        <b>{t("quiz-progress", { number: place + 1, total: turns.length })}</b>
      </p>
      <ul class="scores">
        {scoresOf(state).map((points, team) => (
          <li
            key={team}
            aria-current={teams > 1 && isFor(turnOf(state), team)}
            style={{ "--team": teamColor(team) }}
          >
            {teams > 1 ? <Mascot team={team} /> : <Token reward={settings.reward} />}
            <span class="unseen">{teams > 1 ? teamName(team) : t("quiz-score")}</span>{" "}
            <b key={points}>{points}</b>
          </li>
        ))}
      </ul>
      <PauseButton />
    </header>
  );
}
