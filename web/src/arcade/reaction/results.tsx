import { t } from "../../lib/i18n";
import { Animal } from "./art";
import { type State, scoresOf } from "./rules";
import { nameOf } from "./zone";

export function Results({ state }: { state: State }) {
  const rows = scoresOf(state).map((score, player) => ({ score, player, times: state.times[player] ?? [] }));
  const shown = (time: number) =>
    Number.isFinite(time) ? t("reaction-time", { time: Math.round(time) }) : "–";
  return (
    <table class="reaction-results">
      <thead>
        <tr>
          <td />
          <th>{t("reaction-points")}</th>
          <th>{t("reaction-best")}</th>
          <th>{t("reaction-mean")}</th>
        </tr>
      </thead>
      <tbody>
        {rows
          .sort((one, other) => other.score - one.score)
          .map(({ score, player, times }) => (
            <tr key={player}>
              <th scope="row">
                <svg viewBox="0 0 100 100" aria-hidden="true">
                  <Animal player={player} mood={player === state.champion ? "glad" : "calm"} />
                </svg>
                {nameOf(player)}
              </th>
              <td>{score}</td>
              <td>{shown(Math.min(...times))}</td>
              <td>{shown(times.reduce((sum, time) => sum + time, 0) / times.length)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
