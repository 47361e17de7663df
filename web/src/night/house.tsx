import { useState } from "preact/hooks";
import type { PlayerView } from "../generated/protocol";
import { language, t } from "../lib/i18n";
import { useRoom } from "../room/context";
import { Button } from "../ui/button";
import { Choice, Form, FormError, NameField, Switch } from "../ui/form";

const TIMERS = [100, 150, 200, 300];

/** The host's rules for a class or a stream. */
export function HouseRules() {
  const { room, send } = useRoom();
  const { family_filter = false, guesses_only = false, hide_code = false, timers = 100 } = room.house ?? {};
  const [isOpen] = useState(Boolean(room.house));
  return (
    <details open={isOpen}>
      <summary>{t("house-title")}</summary>
      <Switch
        label={t("house-filter")}
        value={family_filter}
        onChange={(family_filter) => send({ type: "house", family_filter })}
      />
      <Switch
        label={t("house-guesses-only")}
        value={guesses_only}
        onChange={(guesses_only) => send({ type: "house", guesses_only })}
      />
      <Switch
        label={t("house-hide-code")}
        value={hide_code}
        onChange={(hide_code) => send({ type: "house", hide_code })}
      />
      <Choice
        label={t("house-timers")}
        value={`${timers}`}
        options={TIMERS.map((percent) => [`${percent}`, `${(percent / 100).toLocaleString(language)}×`])}
        onChange={(percent) => send({ type: "house", timers: Number(percent) })}
      />
    </details>
  );
}

/** What the host can do about one player, short of removing them. */
export function Moderate({ player }: { player: PlayerView }) {
  const { connection, you, send } = useRoom();
  const [name, setName] = useState<string>();
  const [error, setError] = useState<string>();
  const rename = async () => {
    const { refusal } = await connection.request({ type: "rename", player: player.id, name: name ?? "" });
    setError(refusal?.message);
    if (!refusal) setName(undefined);
  };
  return (
    <>
      {!you.players.includes(player.id) && (
        <Switch
          label={t("house-mute")}
          value={player.muted ?? false}
          onChange={(muted) => send({ type: "mute", player: player.id, muted })}
        />
      )}
      {name === undefined ? (
        <Button icon="pencil" onClick={() => setName(player.name)}>
          {t("house-rename")}
        </Button>
      ) : (
        <Form onSubmit={rename}>
          <NameField label={t("house-new-name")} value={name} focus onChange={setName} />
          <FormError text={error} />
          <Button look="primary">{t("house-rename")}</Button>
        </Form>
      )}
    </>
  );
}

/** For the drawing that is in sight. It asks nothing back, since on a stream every second counts. */
export function WipeButton({ onDone }: { onDone(): void }) {
  const { table, send } = useRoom();
  const canvas = table?.canvases.at(-1);
  if (!table || !canvas || canvas.writable) return null;
  const wipe = () => {
    send({ type: "wipe", table: table.number, canvas: canvas.id });
    onDone();
  };
  return (
    <Button icon="trash" look="danger" onClick={wipe}>
      {canvas.finished ? t("gallery-wipe") : t("house-wipe-and-skip")}
    </Button>
  );
}
