import { useEffect, useRef } from "preact/hooks";
import { t } from "../../lib/i18n";
import { hasMouse } from "../../lib/screen";
import { Button } from "../../ui/button";
import { Form, LineField } from "../../ui/form";

/** Generous, since the server has the real limit and names it. */
const LONGEST = 40;

interface EntryProps {
  draft: string;
  language: string;
  lives: number;
  mayMove: boolean;
  onDraft(draft: string): void;
  onPlay(): void;
  onPass(): void;
}

/** The field is never disabled and keeps the focus, so a phone's keyboard stays up between turns. */
export function Entry({ draft, language, lives, mayMove, onDraft, onPlay, onPass }: EntryProps) {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (mayMove && hasMouse() && document.activeElement === document.body) input.current?.focus();
  }, [mayMove]);
  const submit = () => {
    input.current?.focus();
    onPlay();
  };
  return (
    <Form class="entry" onSubmit={submit}>
      <LineField
        field={input}
        label={t("word-chain-your-word")}
        lang={language}
        value={draft}
        maxLength={LONGEST}
        autocapitalize="none"
        autocorrect="off"
        spellcheck={false}
        onChange={onDraft}
      />
      <Button look="primary" icon="send" label={t("word-chain-play")} disabled={!mayMove} />
      <Button disabled={!mayMove} onClick={onPass}>
        {t("word-chain-pass", { lives })}
      </Button>
    </Form>
  );
}
