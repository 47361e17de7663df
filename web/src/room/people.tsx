import "./people.css";
import { useState } from "preact/hooks";
import type { PlayerView } from "../generated/protocol";
import { t } from "../lib/i18n";
import { Avatar } from "../ui/avatar";
import { Button } from "../ui/button";
import { Form, FormError, NameField, Switch, TextField } from "../ui/form";
import { Icon } from "../ui/icon";
import { QrCode } from "../ui/qr";
import { Sheet } from "../ui/sheet";
import { toast } from "../ui/toast";
import { useRoom } from "./context";
import { CopyField } from "./invite";

/** Everyone in the room, with what this device may do about each. */
export function People() {
  const { room, you, table, card, isWatcher } = useRoom();
  const [managed, setManaged] = useState<string>();
  const [adding, setAdding] = useState(false);
  const player = room.players.find(({ id }) => id === managed);
  const isPlaying = (one: PlayerView) => (table && !table.outcome ? one.seat !== null : one.plays_next);
  return (
    <>
      <ul class="people">
        {room.players.map((one) => (
          <li key={one.id} class={`row ${one.presence}`}>
            <Avatar id={one.id} name={one.name} />
            <bdi class="one-line">{one.name}</bdi>
            {one.id === room.host && <Icon name="crown" label={t("host")} />}
            {you.players.includes(one.id) && <span class="tag">{t("you")}</span>}
            <PlayerTag player={one} />
            {one.presence !== "away" && one.kind !== "bot" && !isPlaying(one) && (
              <span class="tag">{t("watching")}</span>
            )}
            {one.kind !== "bot" && (you.host || you.players.includes(one.id)) && (
              <Button
                icon="more"
                look="quiet"
                label={t("manage", { name: one.name })}
                onClick={() => setManaged(one.id)}
              />
            )}
          </li>
        ))}
      </ul>
      {!isWatcher && !table && card.sharing !== "never" && (
        <Button icon="plus" onClick={() => setAdding(true)}>
          {t("add-seat")}
        </Button>
      )}
      {adding && <AddSeat onClose={() => setAdding(false)} />}
      {player && <Manage player={player} onClose={() => setManaged(undefined)} />}
    </>
  );
}

/** Says what is not a person, or who is not here. */
export function PlayerTag({ player }: { player: Pick<PlayerView, "kind"> & Partial<PlayerView> }) {
  const tag = player.kind !== "human" ? player.kind : (player.presence ?? "left");
  return tag === "connected" ? null : <span class="tag">{t("player-tag", { tag })}</span>;
}

function AddSeat({ onClose }: { onClose(): void }) {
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

function Manage({ player, onClose }: { player: PlayerView; onClose(): void }) {
  const { connection, you, send } = useRoom();
  const [seatLink, setSeatLink] = useState<string>();
  const [removing, setRemoving] = useState(false);
  const { id, name } = player;
  const isHere = you.players.includes(id);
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
