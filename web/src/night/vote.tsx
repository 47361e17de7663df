import "./vote.css";
import { colorOf } from "../games/colors";
import { t } from "../lib/i18n";
import { play } from "../lib/sound";
import { useChange } from "../lib/use-change";
import { useRoom } from "../room/context";
import { RoomHeader } from "../room/lobby";
import { Button } from "../ui/button";
import { Cover } from "../ui/game-card";
import { Icon } from "../ui/icon";
import { gameName, taglineOf } from "./catalogue";
import { Standings } from "./panel";

/** Fills every screen while the room votes on its next game. */
export function Vote() {
  const { room, you, send, isWatcher } = useRoom();
  const poll = room.night?.poll ?? [];
  const cast = poll.reduce((sum, { votes }) => sum + votes, 0);
  const most = Math.max(...poll.map(({ votes }) => votes));
  const leaders = poll.filter(({ votes }) => votes === most);
  useChange(cast, () => play("join"));
  return (
    <main class={`page ballot ${isWatcher ? "watched" : ""}`}>
      <RoomHeader />
      <h1>{t("night-vote-title")}</h1>
      <div class="candidates">
        {poll.map(({ game, votes }) => (
          <button
            key={game}
            type="button"
            class="card candidate"
            style={{ "--accent": colorOf(game), "--share": cast && votes / cast }}
            aria-pressed={you.vote === game}
            disabled={isWatcher}
            onClick={() => send({ type: "vote", game })}
          >
            <Cover game={game} />
            <strong>{gameName(game)}</strong>
            <span class="pitch">{taglineOf(game)}</span>
            <span class="votes">
              {you.vote === game && <Icon name="check" />}
              {t("night-votes", { count: votes })}
            </span>
          </button>
        ))}
      </div>
      {isWatcher && (
        <div class="stack tonight">
          <Standings />
        </div>
      )}
      <div class="buttons action-bar">
        {you.host ? (
          <>
            <Button look="primary" icon="play" onClick={() => send({ type: "next" })}>
              {leaders.length === 1 && leaders[0]
                ? t("night-next", { game: gameName(leaders[0].game) })
                : t("night-draw-lots")}
            </Button>
            <Button onClick={() => send({ type: "poll", arcade: true })}>{t("night-other-games")}</Button>
            <Button onClick={() => send({ type: "poll", games: [] })}>{t("night-call-off")}</Button>
          </>
        ) : (
          <p class="waiting" role="status">
            {isWatcher ? t("night-vote-on-phone") : you.vote ? t("night-voted") : t("night-tap-to-vote")}
          </p>
        )}
      </div>
    </main>
  );
}
