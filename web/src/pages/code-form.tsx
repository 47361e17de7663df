import "./code-form.css";
import { useState } from "preact/hooks";
import type { RoomSummary } from "../generated/protocol";
import { t } from "../lib/i18n";
import { navigate } from "../lib/router";
import { api } from "../net/api";
import { Button } from "../ui/button";
import { Form, FormError, useAttempt } from "../ui/form";

export function CodeForm() {
  const [code, setCode] = useState("");
  const { error, attempt } = useAttempt();
  // A whole link can be pasted too.
  const typed = (code.match(/\/(?:room|tv)\/(\w+)/)?.[1] ?? code).replace(/[^a-z0-9]/gi, "");
  const enter = (page: string) =>
    attempt(async () => navigate(`${page}/${(await api<RoomSummary>(`rooms/${typed}`)).code}`));
  return (
    <Form class="stack code-form" onSubmit={() => typed && enter("room")}>
      <label class="field" for="code">
        {t("have-a-code")}
      </label>
      <div class="row">
        <input
          id="code"
          value={code}
          placeholder={t("room-code")}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          enterkeyhint="go"
          required
          onInput={(event) => setCode(event.currentTarget.value)}
        />
        <Button look="primary">{t("join")}</Button>
        <Button icon="tv" label={t("show-as-tv")} disabled={!typed} onClick={() => enter("tv")} />
      </div>
      <FormError text={error} />
    </Form>
  );
}
