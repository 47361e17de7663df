import { useState } from "preact/hooks";
import type { BotModels, Level } from "../generated/protocol";
import { t } from "../lib/i18n";
import { useLoaded } from "../lib/use-loaded";
import { api, messageOf } from "../net/api";
import { Button } from "../ui/button";
import { FormError } from "../ui/form";
import { LevelChoice } from "../ui/level-choice";
import { Sheet } from "../ui/sheet";
import { useRoom } from "./context";

export function AddBot({ onClose }: { onClose(): void }) {
  const { connection } = useRoom();
  const [level, setLevel] = useState<Level>("normal");
  const [error, setError] = useState<string>();
  const loaded = useLoaded(() => api<BotModels>("api/bot-models"), "");
  const models = loaded.value?.models.filter(({ levels }) => !levels.length) ?? [];
  const add = async (model?: string) => {
    const { refusal } = await connection.request({ type: "add_bot", model, level });
    if (refusal) setError(refusal.message);
    else onClose();
  };
  return (
    <Sheet title={t("add-bot")} onClose={onClose}>
      <LevelChoice label={t("bot-level")} value={level} onChange={setLevel} />
      <Button look="primary" onClick={() => add()}>
        {t("add-built-in-bot")}
      </Button>
      {models.length > 0 && <p class="muted">{t("model-bots-note")}</p>}
      {models.map(({ id, name }) => (
        <Button key={id} icon="plus" onClick={() => add(id)}>
          {name}
        </Button>
      ))}
      <FormError text={error ?? (loaded.error ? messageOf(loaded.error) : undefined)} />
    </Sheet>
  );
}
