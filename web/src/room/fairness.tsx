import { t } from "../lib/i18n";
import { saveFile } from "../lib/share";
import { api } from "../net/api";
import { Button } from "../ui/button";
import { FormError, useAttempt } from "../ui/form";
import { useRoom } from "./context";

/** Before a game, the commitment to its seed. After it, the seed and the transcript. */
export function Fairness() {
  const { connection, room, table } = useRoom();
  const { error, attempt } = useAttempt();
  const save = async () => {
    const transcript = await api(`rooms/${room.code}/transcript`, undefined, connection.token);
    saveFile(`${room.game}-${room.code}-${table?.number}.json`, new Blob([JSON.stringify(transcript)]));
  };
  return (
    <details class="muted fairness">
      <summary>{t("fair-play")}</summary>
      <div class="stack">
        <p>{table?.seed ? t("fair-play-after") : t("fair-play-before")}</p>
        <p>
          <b>{t("commitment")}</b> <code>{table?.commitment ?? room.commitment}</code>
        </p>
        {table?.seed && (
          <>
            <p>
              <b>{t("seed")}</b> <code>{table.seed}</code>
            </p>
            <Button icon="save" onClick={() => attempt(save)}>
              {t("save-transcript")}
            </Button>
            <FormError text={error} />
          </>
        )}
      </div>
    </details>
  );
}
