import "./results.css";
import { useEffect } from "preact/hooks";
import { listOf, t } from "../lib/i18n";
import { play } from "../lib/sound";
import { Avatar } from "../ui/avatar";
import { Button } from "../ui/button";
import { Confetti } from "../ui/confetti";
import { Icon } from "../ui/icon";
import { announce } from "../ui/toast";
import { Chat } from "./chat";
import { useTable } from "./context";
import { Fairness } from "./fairness";
import { RoomHeader, StartButton } from "./lobby";
import { standings } from "./standings";

const PODIUM_STEPS = 3;

/** The podium, with the game's own recap under it. */
export function Results() {
  const { table, screens, isWatcher } = useTable();
  const rows = standings(table.seats, table.outcome?.scores ?? []);
  return (
    <main class="page results">
      <RoomHeader />
      <section class="stack outcome">
        <Headline />
        <ol class="podium" aria-label={t("scores")}>
          {rows.slice(0, PODIUM_STEPS).map(({ seat, player, name, score, place }) => (
            <li key={seat} class={`place-${place}`}>
              {place === 1 && score > 0 && <Icon name="crown" />}
              <Avatar id={player} name={name} />
              <bdi class="one-line">{name}</bdi>
              <div class="step">
                <b>{place}</b>
                {t("points", { points: score })}
              </div>
            </li>
          ))}
        </ol>
        {rows.length > PODIUM_STEPS && (
          <ol class="card runners-up">
            {rows.slice(PODIUM_STEPS).map(({ seat, name, score, place }) => (
              <li key={seat} class="row">
                <b>{place}</b>
                <bdi class="grow one-line">{name}</bdi>
                {t("points", { points: score })}
              </li>
            ))}
          </ol>
        )}
        <div class="buttons action-bar">
          <NextGame />
        </div>
        {!isWatcher && <Chat />}
      </section>
      <div class="stack">
        {screens.Recap && <screens.Recap />}
        <Fairness />
      </div>
    </main>
  );
}

/** The result for a game whose board stays on the screen. */
export function Verdict() {
  if (!useTable().table.outcome) return null;
  return (
    <section class="card stack verdict">
      <Headline />
      <div class="buttons">
        <NextGame />
      </div>
      <Fairness />
    </section>
  );
}

function Headline() {
  const { table, you, nameOf, screens } = useTable();
  const { winners = [], stopped = false } = table.outcome ?? {};
  const youWon = winners.length === 1 && winners[0] === you.seat && you.players.length === 1;
  const standard = () => {
    if (youWon) return t("you-win");
    if (winners.length) return t("winners", { names: listOf(winners.map(nameOf)), count: winners.length });
    return stopped ? t("game-ended") : t("draw");
  };
  const text = screens.useHeadline?.() ?? standard();
  const celebrates = winners.some((seat) => table.seats[seat]?.kind !== "bot");
  useEffect(() => {
    announce(text);
    play(celebrates ? "win" : "turnOver");
  }, []);
  return (
    <>
      <h1>{text}</h1>
      {celebrates && <Confetti />}
    </>
  );
}

function NextGame() {
  const { you, send } = useTable();
  return (
    <>
      <StartButton label={t("play-again")} />
      {you.host && <Button onClick={() => send({ type: "lobby" })}>{t("to-lobby")}</Button>}
    </>
  );
}
