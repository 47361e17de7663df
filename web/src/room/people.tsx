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
const AddBot = lazy(async () => (await import("./add-bot")).AddBot);
const Manage = lazy(async () => (await import("./manage")).Manage);

const MOST_BOTS = 4;

/** Everyone in the room, with what this device may do about each. */
export function People() {
  const { room, you, table, card, send, isWatcher } = useRoom();
  const [managed, setManaged] = useState<string>();
  const [adding, setAdding] = useState(false);
  const [addingBot, setAddingBot] = useState(false);
  const player = room.players.find(({ id }) => id === managed);
  const mine = room.players.filter(({ id }) => you.players.includes(id));
  const others = room.players.filter((one) => !mine.includes(one));
  const isPlaying = (one: PlayerView) =>
    (room.moderated && one.id === room.host) ||
    (table && !table.outcome ? one.seat !== null : one.plays_next);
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
            {one.muted && <span class="tag">{t("muted")}</span>}
            {one.bot?.model === "built-in" && (
              <span class="tag">{t("level-name", { level: one.bot.level })}</span>
            )}
            {one.presence !== "away" && (one.kind !== "bot" || one.bot) && !isPlaying(one) && (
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
            {one.bot && you.host && (
              <Button
                icon="close"
                look="quiet"
                label={t("remove", { name: one.name })}
                onClick={() => send({ type: "remove", player: one.id })}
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
      {you.host &&
        card.bots &&
        !card.computer &&
        room.players.filter(({ bot }) => bot).length < MOST_BOTS && (
          <Button icon="plus" onClick={() => setAddingBot(true)}>
            {t("add-bot")}
          </Button>
        )}
      {room.bot_caveat && (
        <p class="tip">{t(room.bot_caveat.key, room.bot_caveat.args as Record<string, number>)}</p>
      )}
      {addingBot && <AddBot onClose={() => setAddingBot(false)} />}
      {adding && <AddSeat onClose={() => setAdding(false)} />}
      {player && <Manage player={player} onClose={() => setManaged(undefined)} />}
    </>
  );
}

/** Says what is not a person, or who is not here. */
export function PlayerTag({ player }: { player: Pick<PlayerView, "kind"> & Partial<PlayerView> }) {
  const kind = player.bot?.sits_out ? "idle" : player.kind;
  const tag = kind !== "human" ? kind : (player.presence ?? "left");
  return tag === "connected" ? null : <span class="tag">{t("player-tag", { tag })}</span>;
}
