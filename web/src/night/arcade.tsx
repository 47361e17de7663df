import "./arcade.css";
import { useState } from "preact/hooks";
import { colorOf } from "../games/colors";
import { loadCard } from "../games/registry";
import { t } from "../lib/i18n";
import { useBackGuard } from "../lib/router";
import { useTitle } from "../lib/screen";
import { play } from "../lib/sound";
import { useChange } from "../lib/use-change";
import { useLoaded } from "../lib/use-loaded";
import { useRoom } from "../room/context";
import { JoinBadge, RoomCode } from "../room/join-badge";
import { RoomHeader } from "../room/lobby";
import { People } from "../room/people";
import { Avatar } from "../ui/avatar";
import { Button } from "../ui/button";
import { RulesCard } from "../ui/game-card";
import { lazy } from "../ui/lazy";
import { Pending } from "../ui/notice";
import { toast } from "../ui/toast";
import { gameName } from "./catalogue";
import { NightCard } from "./panel";

const ArcadePage = lazy(async () => (await import("../arcade/page")).ArcadePage);

/** The room while it plays an arcade game: any of its screens can run that, and the host says who won. */
export function Arcade({ game }: { game: string }) {
  const { room, you, send, isWatcher } = useRoom();
  const [isPlaying, setIsPlaying] = useState(false);
  const { value: card, error } = useLoaded(() => loadCard(game), game);
  useTitle(t("title", { page: gameName(game) }));
  useBackGuard(isPlaying, () => toast(t("back-note")));
  useChange(room.night?.games, () => play("join"));
  if (!card) return <Pending error={error} />;
  if (isPlaying) {
    const exit = (
      <Button icon="back" onClick={() => setIsPlaying(false)}>
        {t("night-arcade-back")}
      </Button>
    );
    return <ArcadePage id={game} exit={exit} badge={isWatcher && <RoomCode />} />;
  }
  return (
    <main class={`page lobby gathering ${isWatcher ? "watched" : ""}`} style={{ "--accent": colorOf(game) }}>
      <RoomHeader />
      <div class="stack about">
        {isWatcher && (
          <section class="card stack invite">
            <JoinBadge />
          </section>
        )}
        <RulesCard card={card} />
      </div>
      <div class="stack company">
        {you.host && <Award />}
        {isWatcher && (
          <section class="card stack">
            <h2>{t("players", { count: room.players.length })}</h2>
            <People />
          </section>
        )}
        <NightCard />
      </div>
      <div class="stack set-up">
        <p class="muted gather">{t("night-arcade-gather")}</p>
        <div class="buttons action-bar">
          <Button look="primary" icon="play" onClick={() => setIsPlaying(true)}>
            {t("night-arcade-play-here")}
          </Button>
          {you.host && <Button icon="close" label={t("to-lobby")} onClick={() => send({ type: "lobby" })} />}
        </div>
      </div>
    </main>
  );
}

function Award() {
  const { room, send } = useRoom();
  const [picked, setPicked] = useState<string[]>([]);
  const people = room.players.filter(({ kind }) => kind === "human");
  const winners = people.map(({ id }) => id).filter((id) => picked.includes(id));
  const toggle = (id: string) =>
    setPicked(picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id]);
  const award = async () => {
    // Emptied first, so that a second tap finds the button disabled.
    setPicked([]);
    if (await send({ type: "award", winners })) toast(t("night-arcade-awarded"));
    else setPicked(winners);
  };
  return (
    <section class="card stack award">
      <h2>{t("night-arcade-who-won")}</h2>
      <div class="contenders">
        {people.map(({ id, name }) => (
          <Button
            key={id}
            icon={picked.includes(id) ? "crown" : undefined}
            pressed={picked.includes(id)}
            onClick={() => toggle(id)}
          >
            {!picked.includes(id) && <Avatar id={id} name={name} />}
            <bdi class="one-line">{name}</bdi>
          </Button>
        ))}
      </div>
      <p class="muted">{t("night-arcade-points")}</p>
      <Button icon="check" disabled={!winners.length} onClick={award}>
        {t("night-arcade-award")}
      </Button>
    </section>
  );
}
