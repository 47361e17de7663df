import "./panel.css";
import { useState } from "preact/hooks";
import { colorOf } from "../games/colors";
import { t } from "../lib/i18n";
import { useRoom } from "../room/context";
import { GamePicker } from "../room/game-picker";
import { Avatar } from "../ui/avatar";
import { Button } from "../ui/button";
import { Sheet } from "../ui/sheet";
import { gameName } from "./catalogue";
import { rank } from "./ranking";

/** The points so far, what is coming, and the host's say in it. */
export function NightCard() {
  const { room, you } = useRoom();
  if (!you.host && !room.night?.games && !room.night?.queue.length) return null;
  return (
    <section class="card stack tonight">
      <h2>{room.night?.games ? t("night-points") : t("night-title")}</h2>
      <Standings isTitled />
      <Programme />
    </section>
  );
}

export function Standings({ isTitled }: { isTitled?: boolean }) {
  const { room, you, table, isWatcher } = useRoom();
  const [gamesAtFirst] = useState(room.night?.games);
  if (!room.night?.games) return null;
  const { standings, games } = room.night;
  const isNews = table?.outcome || games !== gamesAtFirst;
  return (
    <>
      {!isTitled && <p class="muted">{t("night-after-games", { count: games })}</p>}
      <ol class="night-points" aria-label={t("night-points")} tabIndex={isWatcher ? undefined : 0}>
        {rank(standings).map(({ player, name, score, place, seat }) => (
          <li key={player} class={`row ${you.players.includes(player) ? "mine" : ""}`}>
            <span class="muted">{place}</span>
            <Avatar id={player} name={name} />
            <bdi class="grow one-line">{name}</bdi>
            {isNews && standings[seat]?.gained ? <ins>+{standings[seat].gained}</ins> : null}
            <b>{score}</b>
          </li>
        ))}
      </ol>
    </>
  );
}

function Programme({ onDone }: { onDone?(): void }) {
  const { room, you, table, send } = useRoom();
  const [adding, setAdding] = useState(false);
  const queue = room.night?.queue ?? [];
  // To a guest, the game whose lobby this is is not still to come.
  const isInItsLobby = !table && !room.night?.arcade && queue[0] === room.game;
  const coming = !you.host && isInItsLobby ? queue.slice(1) : queue;
  const setQueue = (games: string[]) => send({ type: "queue", games });
  const without = (place: number) => queue.filter((_, other) => other !== place);
  return (
    <>
      {you.host && !room.night && <p class="muted">{t("night-pitch")}</p>}
      {coming.length > 0 && (
        <ol class="night-queue" aria-label={t("night-queue")}>
          {coming.map((game, place) => (
            <li key={`${place} ${game}`} class="row" style={{ "--accent": colorOf(game) }}>
              <span class="grow">{gameName(game)}</span>
              {you.host && place > 0 && (
                <Button
                  icon="back"
                  look="quiet"
                  label={t("night-play-first", { game: gameName(game) })}
                  onClick={() => setQueue([game, ...without(place)])}
                />
              )}
              {you.host && (
                <Button
                  icon="close"
                  look="quiet"
                  label={t("remove", { name: gameName(game) })}
                  onClick={() => setQueue(without(place))}
                />
              )}
            </li>
          ))}
        </ol>
      )}
      {you.host && (
        <div class="buttons">
          <Button icon="plus" onClick={() => setAdding(true)}>
            {t("night-add")}
          </Button>
          <Button icon="check" onClick={() => send({ type: "poll", arcade: true }).then(onDone)}>
            {t("night-open-vote")}
          </Button>
          {!table && queue[0] && !isInItsLobby && <NextButton game={queue[0]} />}
          {room.night?.games ? (
            <Button icon="crown" onClick={() => send({ type: "night", stage: "over" })}>
              {t("night-end")}
            </Button>
          ) : null}
        </div>
      )}
      {adding && (
        <GamePicker onPick={({ id }) => setQueue([...queue, id])} onClose={() => setAdding(false)} />
      )}
    </>
  );
}

function NextButton({ game, look }: { game: string; look?: "primary" }) {
  const { send } = useRoom();
  return (
    <Button icon="skip" look={look} onClick={() => send({ type: "next" })}>
      {t("night-next", { game: gameName(game) })}
    </Button>
  );
}

/** Beside Play again: on to the next game, and the night's points behind a button. */
export function NightActions() {
  const { room, you, isWatcher } = useRoom();
  const [isOpen, setIsOpen] = useState(false);
  const next = room.night?.queue[0];
  const mine = rank(room.night?.standings ?? []).find(({ player }) => you.players.includes(player));
  const close = () => setIsOpen(false);
  return (
    <>
      {next && you.host && <NextButton game={next} look="primary" />}
      {next && !you.host && <p class="next-up">{t("night-next", { game: gameName(next) })}</p>}
      {!isWatcher && (
        <Button icon="crown" onClick={() => setIsOpen(true)}>
          {mine && !you.host ? t("night-your-place", { place: mine.place }) : t("night-title")}
        </Button>
      )}
      {isWatcher && (
        <div class="stack tonight on-tv">
          <Standings />
        </div>
      )}
      {isOpen && (
        <Sheet title={t("night-title")} onClose={close}>
          <Standings />
          <Programme onDone={close} />
        </Sheet>
      )}
    </>
  );
}
