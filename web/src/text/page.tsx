import "./page.css";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Report } from "../fair/report";
import { loadOtherMessages } from "../games/chunks";
import { t } from "../lib/i18n";
import { usePinnedScreen, useTitle } from "../lib/screen";
import { useEndInSight } from "../lib/use-end-in-sight";
import { useValue } from "../lib/value";
import { Button, Link } from "../ui/button";
import { Form, LineField } from "../ui/form";
import { Icon } from "../ui/icon";
import { Conversation, type Shown } from "./conversation";
import { TextBoard } from "./text-board";

export async function loadTextMode() {
  await Promise.all(["text-mode", "fair-play"].map(loadOtherMessages));
  return TextMode;
}

/** `/text`: the hub of `parlor play`, as a log and one field. */
function TextMode() {
  const conversation = useMemo(() => new Conversation(), []);
  const exchanges = useValue(conversation.exchanges);
  const closed = useValue(conversation.closed);
  const [draft, setDraft] = useState("");
  const log = useEndInSight<HTMLDivElement>(exchanges);
  const field = useRef<HTMLInputElement>(null);
  useTitle(t("title", { page: t("text-mode") }));
  usePinnedScreen();
  useEffect(() => {
    conversation.send();
    field.current?.focus();
  }, []);

  const submit = async () => {
    field.current?.focus();
    setDraft("");
    if (!(await conversation.send(draft))) setDraft((typed) => typed || draft);
  };
  return (
    <main class="text-mode">
      <header class="row">
        <Link to="" class="button quiet">
          <Icon name="back" /> {t("all-games")}
        </Link>
        <h1>{t("text-mode")}</h1>
      </header>
      <div
        ref={log}
        class="card record"
        lang={conversation.language}
        role="log"
        aria-label={t("text-mode-log")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
      >
        {exchanges.map(({ key, typed, shown }) => (
          <div key={key}>
            {typed !== undefined && (
              <p class="typed" aria-hidden="true">
                <bdi>{typed}</bdi>
              </p>
            )}
            {shown.map((one, index) => (
              <Part
                key={index}
                shown={one}
                isOutdated={index < shown.findLastIndex(({ type }) => type === "gap")}
              />
            ))}
          </div>
        ))}
      </div>
      <Form class="row" onSubmit={submit}>
        <LineField
          field={field}
          value={draft}
          label={t("text-mode-field")}
          placeholder={closed ? t("text-mode-again") : t("text-mode-field")}
          maxLength={1000}
          autocapitalize="none"
          spellcheck={false}
          onChange={setDraft}
        />
        <Button icon="send" label={t("send")} look="primary" />
      </Form>
    </main>
  );
}

/** A board that the computer has already answered is not worth hearing. */
function Part({ shown, isOutdated }: { shown: Shown; isOutdated: boolean }) {
  switch (shown.type) {
    case "heading":
      return <h2>{shown.text}</h2>;
    case "text":
      return <p>{shown.text}</p>;
    case "refusal":
      return <p class="error">{shown.text}</p>;
    case "proof":
      // Nobody wants 64 digits read aloud. The report at the end has them.
      return (
        <p class="muted proof" aria-hidden="true">
          {shown.text}
        </p>
      );
    case "list":
      return (
        <ul>
          {shown.entries.map(({ key, name, about }) => (
            <li key={key}>
              <b>{key}</b>{" "}
              <span>
                {name} <span class="muted">{about}</span>
              </span>
            </li>
          ))}
        </ul>
      );
    case "board":
      return <TextBoard lines={shown.lines} spoken={isOutdated ? [] : shown.spoken} />;
    case "report":
      return <Report {...shown} fileName={`${shown.transcript.game}.json`} />;
    case "gap":
      return <div class="gap" />;
    case "clear":
      return null;
  }
}
