import { useRef, useState } from "preact/hooks";
import type { Configure } from "../generated/protocol";
import { keyOf, t } from "../lib/i18n";
import { Button } from "../ui/button";
import { Stepper, Switch } from "../ui/form";
import { lazy } from "../ui/lazy";
import { useRoom } from "./context";
import { type Field, fieldsOf, optionName, SettingControl } from "./setting-control";

const ListEditor = lazy(async () => (await import("./list-editor")).ListEditor);

/** The game's settings, from its schema: a form for the host, and a summary for the rest. */
export function GameSettings() {
  const { card, you } = useRoom();
  return (
    <div class={you.host ? "" : "read-only"}>
      {fieldsOf(card).map(([name, field]) => (
        <Setting key={name} name={name} field={field} />
      ))}
      {you.host && <SeatLimit />}
    </div>
  );
}

export function SeatLimit() {
  const { card, room } = useRoom();
  const [value, change] = useEager(room.max_players, (max_players) => ({ max_players }));
  if (card.min_players === card.max_players) return null;
  return (
    <Stepper
      label={t("max-players")}
      value={value}
      min={card.min_players}
      max={card.max_players}
      onChange={change}
    />
  );
}

/** Offers the host to raise the limit, where that would seat people who are left out. */
export function SeatEveryone() {
  const { card, room, you, send } = useRoom();
  const willing = room.players.filter(
    ({ kind, bot, watching, presence }) => (kind !== "bot" || bot) && !watching && presence !== "away",
  );
  const wanted = Math.min(willing.length, card.max_players);
  if (!you.host || wanted <= room.max_players) return null;
  return (
    <Button icon="plus" onClick={() => send({ type: "configure", max_players: wanted })}>
      {t("seat-more", { count: wanted - room.max_players })}
    </Button>
  );
}

/** Shows a change before the server has confirmed it, so that quick taps add up. */
function useEager<T>(confirmed: T, toRequest: (value: T) => Configure): [T, (value: T) => void] {
  const { send } = useRoom();
  const [wanted, setWanted] = useState<{ value: T }>();
  const latest = useRef(0);
  const change = async (value: T) => {
    const turn = ++latest.current;
    setWanted({ value });
    await send({ type: "configure", ...toRequest(value) });
    if (turn === latest.current) setWanted(undefined);
  };
  return [wanted ? wanted.value : confirmed, change];
}

function Setting({ name, field }: { name: string; field: Field }) {
  const { card, room, you } = useRoom();
  const [value, onChange] = useEager(room.settings[name], (value) => ({ settings: { [name]: value } }));
  const label = t(keyOf(card.id, `setting-${name}`));
  // A secret list comes as its length.
  const count = Array.isArray(value) ? value.length : Number(value);

  if (!you.host || field.enum?.length === 1) {
    const shown = field.enum
      ? optionName(card.id, name, field, `${value}`)
      : field.type === "boolean"
        ? t("switch-state", { state: `${value}` })
        : field.type === "array"
          ? t("list-count", { count })
          : `${value}`;
    return (
      <p class="setting">
        {label} <b>{shown}</b>
      </p>
    );
  }
  if (field.type === "array") return <ListSetting label={label} name={name} count={count} />;
  return <SettingControl game={card.id} name={name} field={field} value={value} onChange={onChange} />;
}

function ListSetting({ label, name, count }: { label: string; name: string; count: number }) {
  const [editing, setEditing] = useState(false);
  return (
    <div class="setting">
      {label}
      <Button icon="pencil" onClick={() => setEditing(true)}>
        <span class="unseen">{label}</span> {t("list-count", { count })}
      </Button>
      {editing && <ListEditor label={label} name={name} onClose={() => setEditing(false)} />}
    </div>
  );
}

/** Who can get in. */
export function DoorSettings({ withSeatLimit }: { withSeatLimit?: boolean }) {
  const { room, send } = useRoom();
  return (
    <div>
      {withSeatLimit && <SeatLimit />}
      <Switch
        label={t("lock-room")}
        value={room.locked}
        onChange={(locked) => send({ type: "configure", locked })}
      />
      <Switch
        label={t("list-room")}
        value={room.listed}
        onChange={(listed) => send({ type: "configure", listed })}
      />
    </div>
  );
}
