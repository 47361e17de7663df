import "./lobby.css";
import { useState } from "preact/hooks";
import { t } from "../lib/i18n";
import { play } from "../lib/sound";
import { useChange } from "../lib/use-change";
import { nightPart } from "../night/lazy";
import { Button } from "../ui/button";
import { RulesCard } from "../ui/game-card";
import { lazy } from "../ui/lazy";
import { Logo } from "../ui/logo";
import { Chat } from "./chat";
import { useRoom } from "./context";
import { Commitment } from "./fairness";
import { JoinBadge, RoomCode } from "./join-badge";
import { MenuButton } from "./menu-button";
import { People } from "./people";
import { SeatEveryone, SettingsSummary } from "./settings";

const Invite = lazy(async () => (await import("./invite")).Invite);
const SettingsForm = lazy(async () => (await import("./settings-form")).SettingsForm);
const GamePicker = lazy(async () => (await import("./game-picker")).GamePicker);
const SharingNote = lazy(async () => (await import("./sharing-note")).SharingNote);
const NightCard = nightPart("NightCard");

export function Lobby() {
  const { room, you, card, send, isWatcher } = useRoom();
  const [picking, setPicking] = useState(false);
  useChange(room.players.length, (before) => room.players.length > before && play("join"));
  const lineUp = room.players.filter((player) => player.plays_next).length;
  const computerPlays = card.computer && lineUp < card.min_players;
  return (
    <main class={`page lobby ${isWatcher ? "watched" : ""}`}>
      <RoomHeader />
      <div class="stack about">
        {(you.host || isWatcher) && (
          <section class="card stack invite">{isWatcher ? <JoinBadge /> : <Invite />}</section>
        )}
        <RulesCard card={card} />
      </div>
      <div class="stack company">
        <section class="card stack">
          <h2>{t("players", { count: room.players.length })}</h2>
          <People />
          {you.players.length > 1 && card.sharing === "never" && !(you.host && room.moderated) && (
            <SharingNote />
          )}
        </section>
        {(you.host || room.night) && <NightCard />}
        {!isWatcher && <Chat />}
        <Commitment />
      </div>
      <div class="stack set-up">
        {!isWatcher && (
          <section class="card settings">
            <div class="row">
              <h2 class="grow">{t("settings")}</h2>
              {you.host && <Button onClick={() => setPicking(true)}>{t("change-game")}</Button>}
            </div>
            {you.host ? <SettingsForm computerPlays={computerPlays} /> : <SettingsSummary />}
          </section>
        )}
        <div class="buttons action-bar">
          <SeatEveryone />
          <StartButton label={computerPlays ? t("play-computer") : t("start")} />
        </div>
      </div>
      {picking && (
        <GamePicker
          onPick={({ id, kind }) => send({ type: kind === "arcade" ? "arcade" : "configure", game: id })}
          onClose={() => setPicking(false)}
        />
      )}
    </main>
  );
}

export function RoomHeader() {
  return (
    <header class="row">
      <Logo />
      <span class="grow" />
      <RoomCode />
      <MenuButton />
    </header>
  );
}

/** For the host, the way into the next game. For the rest, what they are waiting for. */
export function StartButton({ label, isSecond }: { label: string; isSecond?: boolean }) {
  const { room, you, card, send } = useRoom();
  const [starting, setStarting] = useState(false);
  const needed = (card.computer ? 1 : card.min_players) - Number(room.moderated);
  const missing = needed - room.players.filter((player) => player.plays_next).length;
  const start = async () => {
    setStarting(true);
    await send({ type: "start" });
    setStarting(false);
  };
  if (missing > 0)
    return (
      <p class="waiting" role="status">
        {t("need-players", { count: missing })}
      </p>
    );
  if (!you.host) {
    const name = room.players.find(({ id }) => id === room.host)?.name ?? "";
    return (
      <p class="waiting" role="status">
        {t("waiting-for-host", { name })}
      </p>
    );
  }
  return (
    <Button look={isSecond ? undefined : "primary"} icon="play" disabled={starting} onClick={start}>
      {label}
    </Button>
  );
}
