import "./controls.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Action, View } from "../../generated/twenty-questions";
import { t } from "../../lib/i18n";
import { hasMouse } from "../../lib/screen";
import { useChange } from "../../lib/use-change";
import { useTable } from "../../room/context";
import { Button } from "../../ui/button";
import { Form, LineField } from "../../ui/form";

const MOST_CHARACTERS = 160;
/** A short screen shows only the first two of these. */
const IDEAS_SHOWN = 4;

export function Controls() {
  const { view, table, act } = useTable<View, Action>();
  const field = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState("");
  const isBusy = view.thinking !== null || Boolean(table.hold);
  useEffect(() => {
    if (hasMouse()) field.current?.focus();
  }, []);

  const submit = async () => {
    // Keeps the keyboard open after a tap on Ask.
    field.current?.focus();
    const text = field.current?.value ?? "";
    if (!text.trim() || isBusy) return;
    setDraft("");
    if (field.current) field.current.value = "";
    if (!(await act({ type: "ask", text }))) setDraft((typed) => typed || text);
  };
  return (
    <>
      <Ideas isBusy={isBusy} />
      <Form class="row" onSubmit={submit}>
        <LineField
          field={field}
          value={draft}
          label={t("twenty-questions-field")}
          maxLength={MOST_CHARACTERS}
          lang={view.language}
          dir="auto"
          onChange={setDraft}
        />
        <Button icon="send" label={t("twenty-questions-ask")} look="primary" />
      </Form>
    </>
  );
}

/** Guesses stay behind a button while there is something to ask, so that they spoil nothing. */
function Ideas({ isBusy }: { isBusy: boolean }) {
  const { view, act } = useTable<View, Action>();
  const list = useRef<HTMLFieldSetElement>(null);
  const [first, setFirst] = useState(0);
  const [wantsGuesses, setWantsGuesses] = useState(false);
  const [mayGiveUp, setMayGiveUp] = useState(false);
  useChange(view.turns, () => {
    setFirst(0);
    setMayGiveUp(false);
  });

  const showsGuesses = view.guesses.length > 0 && (wantsGuesses || view.questions_left === 0);
  const ideas = showsGuesses ? view.guesses : view.suggestions;
  const start = first % (ideas.length || 1);
  const shown = [...ideas.slice(start), ...ideas.slice(0, start)].slice(0, IDEAS_SHOWN);
  const showOthers = () => {
    const buttons = [...(list.current?.querySelectorAll("button") ?? [])];
    setFirst(start + buttons.filter((button) => button.offsetParent).length);
  };
  const toggleGuesses = () => {
    setFirst(0);
    setWantsGuesses(!showsGuesses);
  };
  return (
    <>
      <fieldset ref={list} class="ideas" aria-label={t("twenty-questions-suggestions")} lang={view.language}>
        {shown.map((text, place) => (
          <Button key={place} disabled={isBusy} onClick={() => act({ type: "ask", text })}>
            {text}
          </Button>
        ))}
        {!shown.length && <p>{t("twenty-questions-candidates", { count: view.candidates })}</p>}
      </fieldset>
      <div class="tools">
        <Button look="quiet" disabled={ideas.length <= 2} onClick={showOthers}>
          {t("twenty-questions-more")}
        </Button>
        {view.guesses.length > 0 && view.questions_left > 0 && (
          <Button pressed={showsGuesses} onClick={toggleGuesses}>
            {t("twenty-questions-shortlist")}
          </Button>
        )}
        <Button
          look={mayGiveUp ? "danger" : "quiet"}
          disabled={isBusy}
          onClick={() => (mayGiveUp ? act({ type: "give_up" }) : setMayGiveUp(true))}
        >
          {mayGiveUp ? t("twenty-questions-give-up-sure") : t("twenty-questions-give-up")}
        </Button>
      </div>
    </>
  );
}
