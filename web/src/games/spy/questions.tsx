import { t } from "../../lib/i18n";
import { useSecondsLeft } from "./clock";
import { Scroller } from "./parts";
import { useSpy } from "./use-spy";

const QUESTIONS = 8;
const SECONDS_EACH = 15;

const question = (index: number) => t("spy-question", { number: (index % QUESTIONS) + 1 });

export function Questions() {
  return (
    <Scroller label={t("spy-questions")}>
      <ul class="questions">
        {Array.from({ length: QUESTIONS }, (_, index) => (
          <li key={index} class="bubble">
            {question(index)}
          </li>
        ))}
      </ul>
    </Scroller>
  );
}

/** One at a time, for a screen that everyone watches. */
export function PassingQuestion() {
  const { view } = useSpy();
  const turn = Math.floor((view.talk_time / 1000 - useSecondsLeft()) / SECONDS_EACH);
  return (
    <p key={turn} class="bubble">
      <small>{t("spy-try-asking")}</small> {question(turn + view.round - 1)}
    </p>
  );
}
