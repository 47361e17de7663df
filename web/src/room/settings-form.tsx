import { useRef, useState } from "preact/hooks";
import type { Configure } from "../generated/protocol";
import { t } from "../lib/i18n";
import { api } from "../net/api";
import { nightPart } from "../night/lazy";
import { Stepper, Switch } from "../ui/form";
import { LevelChoice } from "../ui/level-choice";
import { useRoom } from "./context";
import { type Field, fieldsOf } from "./fields";
import { SettingControl } from "./setting-control";

const HouseRules = nightPart("HouseRules");

/** What the host can set in the lobby. The game's own part follows from its schema. */
export function SettingsForm({ computerPlays }: { computerPlays: boolean }) {
  const { card, room, send } = useRoom();
  return (
    <>
      {computerPlays && card.levels && (
        <LevelChoice value={room.level} onChange={(level) => send({ type: "configure", level })} />
      )}
      <div>
        {fieldsOf(card).map(([name, field]) => (
          <Setting key={name} name={name} field={field} />
        ))}
        <SeatLimit />
      </div>
      <DoorSettings />
    </>
  );
}

function SeatLimit() {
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
  const { card, room, connection } = useRoom();
  const [value, onChange] = useEager(room.settings[name], (value) => ({ settings: { [name]: value } }));
  return (
    <SettingControl
      card={card}
      name={name}
      field={field}
      settings={{ ...room.settings, [name]: value }}
      onChange={onChange}
      onPack={(entries) => api(`rooms/${room.code}/settings`, { [name]: entries }, connection.token)}
    />
  );
}

/** Who can get in, and the rules inside. */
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
      <HouseRules />
    </div>
  );
}
