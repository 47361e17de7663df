import "./report.css";
import { loadOtherMessages } from "../games/chunks";
import { t } from "../lib/i18n";
import { saveFile } from "../lib/share";
import { useLoaded } from "../lib/use-loaded";
import { api, messageOf } from "../net/api";
import { useTable } from "../room/context";
import { Button } from "../ui/button";
import { FormError } from "../ui/form";
import { Icon } from "../ui/icon";
import { agrees, check, type Findings, type Transcript } from "./check";
import { seenOf } from "./witness";

/** The check of a room's game that has just ended. */
export function TableReport() {
  const { connection, room, table } = useTable();
  const { value, error } = useLoaded(async () => {
    const [transcript] = await Promise.all([
      api<Transcript>(`rooms/${room.code}/transcript`, undefined, connection.token),
      loadOtherMessages("fair-play"),
    ]);
    return { transcript, findings: check(transcript, seenOf(room.code, table.number), table.outcome) };
  }, `${table.number} ${connection.online.get()}`);
  if (value) return <Report {...value} fileName={`${room.game}-${room.code}-${table.number}.json`} />;
  return (
    <details class="muted fairness">
      <summary>{t("fair-play")}</summary>
      <FormError text={error ? messageOf(error) : undefined} />
    </details>
  );
}

interface ReportProps {
  transcript: Transcript;
  findings: Findings;
  fileName: string;
}

export function Report({ transcript, findings, fileName }: ReportProps) {
  const isSound = agrees(findings);
  const rows = Object.entries(findings).filter(([part, holds]) => holds !== null || part !== "outcome");
  return (
    <details class={`muted fairness report ${isSound ? "sound" : "unsound"}`} open={!isSound}>
      <summary>
        {isSound ? t("fair-checked") : t("fair-failed")} <Icon name={isSound ? "check" : "close"} />
      </summary>
      <div class="stack">
        <ul>
          {rows.map(([part, holds]) => (
            <li key={part} class={`is-${holds}`}>
              <Icon name={holds ? "check" : holds === null ? "minus" : "close"} />
              {holds
                ? t("fair-holds", { part })
                : holds === null
                  ? t("fair-unseen", { part })
                  : t("fair-fails", { part })}
            </li>
          ))}
        </ul>
        {findings.moves !== null && <p>{t("fair-replay")}</p>}
        <p>
          <b>{t("commitment")}</b> <code>{transcript.commitment}</code>
        </p>
        <p>
          <b>{t("fair-seed")}</b> <code>{transcript.seed}</code>
        </p>
        <Button icon="save" onClick={() => saveFile(fileName, new Blob([JSON.stringify(transcript)]))}>
          {t("fair-save")}
        </Button>
      </div>
    </details>
  );
}
