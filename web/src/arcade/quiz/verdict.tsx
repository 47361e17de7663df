import { t } from "../../lib/i18n";
import { Token } from "./reward";
import { explanationOf, POINTS, type State, streakOf, turnOf } from "./rules";
import type { Reward } from "./settings";
import { missOf } from "./words";

const LEAST_STREAK = 3;

export function Verdict({ state, praise, reward }: { state: State; praise: string; reward: Reward }) {
  const [explanation, streak] = [explanationOf(state), streakOf(state)];
  return state.phase === "right" ? (
    <div class="verdict-bar praise">
      <Token reward={reward} />
      <strong dir="auto">{praise}</strong> <b>+{POINTS}</b>{" "}
      {streak >= LEAST_STREAK && <span>{t("quiz-streak", { streak })}</span>}
    </div>
  ) : (
    <div class="verdict-bar miss">
      <strong>{missOf(turnOf(state))}</strong> {explanation && <p dir="auto">{explanation}</p>}
    </div>
  );
}
