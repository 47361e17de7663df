import { useEffect, useMemo } from "preact/hooks";
import type { Question } from "../generated/protocol";
import { t } from "../lib/i18n";
import { Button } from "../ui/button";
import { FormError, LineField, Stepper, TextField, useAttempt } from "../ui/form";
import { withoutAnswer } from "./entries";
import { FileButton } from "./file-button";
import { readPicture } from "./requests";

const MOST_ANSWERS = 8;

interface FormProps {
  question: Question;
  leastAnswers: number;
  withPicture?: boolean;
  onChange(question: Question): void;
}

export function QuestionForm({ question, leastAnswers, withPicture, onChange }: FormProps) {
  const { answers, correct } = question;
  const { error, attempt } = useAttempt();
  const change = (part: Partial<Question>) => onChange({ ...question, ...part });
  const toggle = (place: number) =>
    change({ correct: [...answers.keys()].filter((other) => correct.includes(other) !== (other === place)) });
  return (
    <div class="stack question-form">
      <TextField
        label={t("editor-question")}
        value={question.question}
        maxLength={300}
        onChange={(text) => change({ question: text })}
      />
      {answers.map((answer, place) => (
        <div key={place} class="row">
          <Button
            icon={correct.includes(place) ? "check" : "close"}
            label={t("editor-is-right", { number: place + 1 })}
            pressed={correct.includes(place)}
            onClick={() => answers.length > 1 && toggle(place)}
          />
          <LineField
            label={t("editor-answer", { number: place + 1 })}
            value={answer}
            maxLength={120}
            dir="auto"
            onChange={(text) => change({ answers: answers.with(place, text) })}
          />
          {answers.length > leastAnswers && (
            <Button
              icon="minus"
              look="quiet"
              label={t("editor-remove-answer", { number: place + 1 })}
              onClick={() => onChange(withoutAnswer(question, place))}
            />
          )}
        </div>
      ))}
      {answers.length === 1 && <p class="muted">{t("editor-open-note")}</p>}
      <div class="buttons">
        {answers.length < MOST_ANSWERS && (
          <Button icon="plus" onClick={() => change({ answers: [...answers, ""] })}>
            {t("editor-add-answer")}
          </Button>
        )}
        {withPicture && (
          <FileButton
            accept="image/*"
            onPick={([file]) => file && attempt(async () => change({ picture: await readPicture(file) }))}
          >
            {t("editor-pick-picture")}
          </FileButton>
        )}
      </div>
      <FormError text={error} />
      <TextField
        label={t("editor-explanation")}
        value={question.explanation ?? ""}
        maxLength={500}
        onChange={(text) => change({ explanation: text || null })}
      />
      <Stepper
        label={t("editor-seconds")}
        value={question.seconds ?? 0}
        min={0}
        max={300}
        step={5}
        onChange={(seconds) => change({ seconds: seconds ? Math.max(seconds, 5) : null })}
      />
    </div>
  );
}

/** The page's policy allows `blob:` pictures, and no `data:` ones. */
export function Picture({ uri }: { uri: string }) {
  const url = useMemo(() => {
    const bytes = Uint8Array.from(atob(uri.slice(uri.indexOf(",") + 1)), (byte) => byte.charCodeAt(0));
    return URL.createObjectURL(new Blob([bytes]));
  }, [uri]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img src={url} alt="" />;
}
