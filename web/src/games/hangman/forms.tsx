import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { Button } from "../../ui/button";
import { Form, LineField } from "../../ui/form";

/** Generous, since the server has the real limits and names them. */
const LONGEST = 100;

interface FieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
  isFirst?: boolean;
}

/** A keyboard must neither correct the word nor suggest it to the next player. */
function Field({ label, value, onChange, isFirst }: FieldProps) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (isFirst) input.current?.focus();
  }, []);
  return (
    <LineField
      field={input}
      label={label}
      value={value}
      maxLength={LONGEST}
      autocapitalize="none"
      autocorrect="off"
      spellcheck={false}
      enterkeyhint="go"
      onChange={onChange}
    />
  );
}

export function SetForm({ onSet }: { onSet(word: string, clue: string): void }) {
  const [word, setWord] = useState("");
  const [clue, setClue] = useState("");
  return (
    <Form class="stack entry" onSubmit={() => onSet(word, clue)}>
      <Field label={t("hangman-secret")} value={word} onChange={setWord} isFirst />
      <Field label={t("hangman-clue")} value={clue} onChange={setClue} />
      <Button look="primary" icon="lock">
        {t("hangman-hide")}
      </Button>
    </Form>
  );
}

export function SolveForm({ onGuess, onBack }: { onGuess(word: string): void; onBack(): void }) {
  const [word, setWord] = useState("");
  return (
    <Form class="row entry" onSubmit={() => word.trim() && onGuess(word)}>
      <Button icon="back" label={t("hangman-back")} onClick={onBack} />
      <Field label={t("hangman-whole-word")} value={word} onChange={setWord} isFirst />
      <Button look="primary">{t("hangman-guess")}</Button>
    </Form>
  );
}
