import "./people.css";
import { useState } from "preact/hooks";
import type { PlayerView } from "../generated/protocol";
import { t } from "../lib/i18n";
import { Avatar } from "../ui/avatar";
import { Button } from "../ui/button";
import { Icon } from "../ui/icon";
import { lazy } from "../ui/lazy";
import { useRoom } from "./context";

const AddSeat = lazy(async () => (await import("./manage")).AddSeat);
const Manage = lazy(async () => (await import("./manage")).Manage);

/** Everyone in the room, with what this device may do about each. */
export function People() {
  const { room, you, table, card, isWatcher } = useRoom();
  const [managed, setManaged] = useState<string>();
  const [adding, setAdding] = useState(false);
  const player = room.players.find(({ id }) => id === managed);
  const mine = room.players.filter(({ id }) => you.players.includes(id));
  const others = room.players.filter((one) => !mine.includes(one));
  const isPlaying = (one: PlayerView) => (table && !table.outcome ? one.seat !== null : one.plays_next);
  return (
    <>
      <ul class="people">
        {[...mine, ...others].map((one) => (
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
