import { useRef, useState } from "preact/hooks";
import type { Action, View } from "../../generated/sentence-builder";
import { t } from "../../lib/i18n";
import { hasMouse } from "../../lib/screen";
import { useTable } from "../../room/context";
import { Button } from "../../ui/button";
import { Form, LineField } from "../../ui/form";
import { Sheet } from "../../ui/sheet";

const STARTERS_SHOWN = 2;

interface DeskProps {
  mayWrite: boolean;
  move(action: Action): Promise<boolean>;
}

/** The field stays open out of turn, so that the keyboard stays up and a sentence can be drafted. */
export function Desk({ mayWrite, move }: DeskProps) {
  const { view } = useTable<View>();
  const field = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState("");
  const [skipped, setSkipped] = useState(0);
  const [asksToEnd, setAsksToEnd] = useState(false);

  const write = async () => {
    field.current?.focus();
    if (!mayWrite || !draft.trim()) return;
    if (await move({ type: "write", text: draft })) setDraft((now) => (now === draft ? "" : now));
  };
  const begin = (starter: string) => {
    const old = view.starters.find((one) => draft.startsWith(one)) ?? "";
    setDraft(`${starter} ${draft.slice(old.length).trimStart()}`);
    field.current?.focus();
  };
  const end = () => {
    setAsksToEnd(false);
    move({ type: "end" });
  };
  const from = skipped % (view.starters.length || 1);
  return (
    <>
      <Form class="row quill" onSubmit={write}>
        <LineField
          field={field}
          value={draft}
          maxLength={view.most_characters}
          label={t("sentence-builder-your-sentence")}
          placeholder={t("sentence-builder-placeholder")}
          autofocus={hasMouse()}
          dir="auto"
          onChange={setDraft}
        />
        <Button icon="pencil" look="primary" label={t("sentence-builder-add")} disabled={!mayWrite} />
      </Form>
      {view.starters.length > 0 && (
        <fieldset class="row starters" aria-label={t("sentence-builder-starters")}>
          {view.starters.slice(from, from + STARTERS_SHOWN).map((starter) => (
            <Button key={starter} onClick={() => begin(starter)}>
              <span class="two-lines" lang={view.language}>
                {starter}&nbsp;…
              </span>
            </Button>
          ))}
          <Button
            icon="more"
            label={t("sentence-builder-more-starters")}
            onClick={() => setSkipped(from + STARTERS_SHOWN)}
          />
        </fieldset>
      )}
      <div class="buttons leave-off">
        {view.may_pass && (
          <Button icon="skip" disabled={!mayWrite} onClick={() => move({ type: "pass" })}>
            {t("sentence-builder-pass")}
          </Button>
        )}
        <Button
          icon="check"
          look={view.chapter === "resolution" ? "primary" : undefined}
          disabled={!mayWrite || !view.may_end}
          onClick={() => setAsksToEnd(true)}
        >
          {t("sentence-builder-end")}
        </Button>
      </div>
      {asksToEnd && (
        <Sheet title={t("sentence-builder-end")} onClose={() => setAsksToEnd(false)}>
          <p>{t("sentence-builder-end-ask")}</p>
          <div class="buttons">
            <Button onClick={() => setAsksToEnd(false)}>{t("sentence-builder-end-no")}</Button>
            <Button look="primary" onClick={end}>
              {t("sentence-builder-end-yes")}
            </Button>
          </div>
        </Sheet>
      )}
    </>
  );
}
