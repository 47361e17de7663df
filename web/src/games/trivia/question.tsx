import "./question.css";
import type { QuestionView } from "../../generated/trivia";
import { t } from "../../lib/i18n";
import { Icon } from "../../ui/icon";
import { Answers, Written } from "./answers";
import { Fit } from "./fit";
import { WriteField } from "./pad";
import { useTrivia } from "./use-trivia";

export function Question({ question }: { question: QuestionView }) {
  const { view, room, own } = useTrivia();
  const { key, picture } = question;
  const isOpen = question.answers.length === 0;
  const isRevealed = view.phase === "revealed";
  return (
    <section class={`asking ${picture ? "with-picture" : ""}`}>
      {picture && (
        <div class="photo">
          <img src={`rooms/${room.code}/pictures/${picture}`} alt={t("trivia-picture")} draggable={false} />
        </div>
      )}
      <Fit class="question-parts">
        <div class="marquee">
          <h1 dir="auto">{question.text}</h1>
          {key?.explanation && (
            <p class="explanation" dir="auto">
              {key.explanation}
            </p>
          )}
        </div>
        {key && !isRevealed && (
          <p class="for-your-eyes">
            <Icon name="lock" /> {t("trivia-only-you")}
          </p>
        )}
        {!isOpen && <Answers question={question} />}
        {isOpen && key && (
          <p class="open-key">
            <Icon name="check" label={t("trivia-results-key")} />
            <bdi>{key.texts.join(" / ")}</bdi>
          </p>
        )}
        {isOpen && isRevealed && <Written />}
        {isOpen && !isRevealed && own && <WriteField own={own} isClosed={question.is_closed} />}
      </Fit>
    </section>
  );
}
