import { useState } from "preact/hooks";
import type { Action, Choice } from "../../generated/story";
import { t } from "../../lib/i18n";
import { Button } from "../../ui/button";
import { Form, LineField } from "../../ui/form";
import { Scenery } from "./art";
import { say } from "./words";

export type Move = (action: Action) => Promise<boolean>;

const GENRES = ["fantasy", "space", "noir", "horror"] as const;

export function Choices({ choices, move, idle }: { choices: Choice[]; move: Move; idle: boolean }) {
  return (
    <ol class="ways">
      {choices.map(({ key, label, kind, skill, odds }) => {
        const genre = GENRES.find((one) => one === kind);
        return (
          <li key={key}>
            <button
              type="button"
              class={`button way ${genre ? "pictured" : ""}`}
              data-kind={kind}
              disabled={idle}
              onClick={() => move({ type: "choose", key })}
            >
              {genre && <Scenery genre={genre} />}
              <kbd>{key}</kbd>
              <span class="grow">{say(label)}</span>
              {skill && odds && (
                <small class={odds}>
                  <b>{t("story-skill", { skill })}</b> {t("story-odds", { odds })}
                </small>
              )}
            </button>
          </li>
        );
      })}
    </ol>
  );
}

export function OwnWords({ hint, move }: { hint: string; move: Move }) {
  const [draft, setDraft] = useState("");
  const submit = async () => {
    if (!draft.trim()) return;
    if (await move({ type: "say", text: draft, read: [] })) setDraft("");
  };
  return (
    <Form class="row grow" onSubmit={submit}>
      <LineField value={draft} label={hint} maxLength={200} dir="auto" onChange={setDraft} />
      <Button icon="send" label={t("send")} look="primary" />
    </Form>
  );
}
