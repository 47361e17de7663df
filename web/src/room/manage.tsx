import { useState } from "preact/hooks";
import type { PlayerView } from "../generated/protocol";
import { t } from "../lib/i18n";
import { useChange } from "../lib/use-change";
import { useValue } from "../lib/value";
import { nightPart } from "../night/lazy";
import { Button } from "../ui/button";
import { Form, FormError, NameField, Switch, TextField } from "../ui/form";
import { QrCode } from "../ui/qr";
import { Sheet } from "../ui/sheet";
import { toast } from "../ui/toast";
import { useRoom } from "./context";
import { CopyField } from "./invite";

const Moderate = nightPart("Moderate");

export function AddSeat({ onClose }: { onClose(): void }) {
  const { connection } = useRoom();
  const [name, setName] = useState("");
  const [error, setError] = useState<string>();
  const add = async () => {
    const { refusal } = await connection.request({ type: "add_seat", name });
    if (refusal) setError(refusal.message);
    else onClose();
  };
  return (
    <Sheet title={t("add-seat")} onClose={onClose}>
      <Form onSubmit={add}>
        <NameField label={t("their-name")} value={name} focus onChange={setName} />
        <FormError text={error} />
        <Button look="primary">{t("add")}</Button>
      </Form>
    </Sheet>
  );
}

export function Manage({ player, onClose }: { player: PlayerView; onClose(): void }) {
  const { connection, you, send } = useRoom();
  const [seatLink, setSeatLink] = useState<string>();
  const [removing, setRemoving] = useState(false);
  const { id, name } = player;
  const isHere = you.players.includes(id);
  // Once the seat has moved, the link is spent.
  const lastLine = useValue(connection.chat).at(-1);
  useChange(lastLine, () => {
    if (lastLine?.kind !== "notice" || lastLine.code !== "notice-seat-moved" || lastLine.args.name !== name)
      return;
    toast(lastLine.message);
    onClose();
  });
  const handOver = async () => {
    const { link, refusal } = await connection.request({ type: "hand_over", player: id });
    if (refusal) toast(refusal.message);
    setSeatLink(link);
  };
  return (
    <Sheet title={name} onClose={onClose}>
      {seatLink ? (
        <div class="stack hand-over">
          <p>{t("hand-over-note", { name })}</p>
          <QrCode text={seatLink} />
          <CopyField label={t("hand-over")} link={seatLink} />
        </div>
      ) : removing ? (
        <Removal player={player} />
      ) : (
        <>
          <Switch
            label={t("sit-out")}
            value={player.watching}
            onChange={(watching) => send({ type: "watch", player: id, watching })}
          />
          {you.host && <Moderate player={player} />}
          <Button onClick={handOver}>{t("hand-over")}</Button>
          {(!isHere || you.players.length > 1) && (
            <Button
              look="danger"
              onClick={() => (isHere ? send({ type: "remove", player: id }) : setRemoving(true))}
            >
              {t("remove", { name })}
            </Button>
          )}
        </>
      )}
    </Sheet>
  );
}

function Removal({ player: { id, name } }: { player: PlayerView }) {
  const { send } = useRoom();
  const [reason, setReason] = useState("");
  const [block, setBlock] = useState(false);
  return (
    <Form onSubmit={() => send({ type: "remove", player: id, reason, block })}>
      <p>{t("remove-note", { name })}</p>
      <TextField
        label={t("remove-reason")}
        placeholder={t("optional")}
        maxLength={200}
        value={reason}
        onChange={setReason}
      />
      <Switch label={t("block-network")} value={block} onChange={setBlock} />
      {block && (
        <p class="tip" role="alert">
          {t("block-warning")}
        </p>
      )}
      <Button look="danger">{t("remove", { name })}</Button>
    </Form>
  );
}
