import "./verdict.css";
import { useEffect } from "preact/hooks";
import { listOf, t } from "../lib/i18n";
import { play } from "../lib/sound";
import { nightPart } from "../night/lazy";
import { Button } from "../ui/button";
import { Confetti } from "../ui/confetti";
import { announce } from "../ui/toast";
import { useTable } from "./context";
import { FairReport } from "./fairness";
import { StartButton } from "./lobby";

const NightActions = nightPart("NightActions");

interface Told {
  /** A game's own words for its ending. */
  headline?: string;
  /** For a win that is no seat's. */
  celebrates?: boolean;
}

/** The result for a game whose board stays on the screen. */
export function Verdict(told: Told) {
  return (
    <section class="card stack verdict">
      <Headline {...told} />
      <div class="buttons">
        <NextGame />
      </div>
      <FairReport />
    </section>
  );
}

export function Headline(told: Told) {
  const { table, you, nameOf, teams } = useTable();
  const { winners = [], stopped = false } = table.outcome ?? {};
  const youWon = winners.length === 1 && winners[0] === you.seat && you.players.length === 1;
  const team = teams?.find(({ seats }) => seats.some((seat) => winners.includes(seat)));
  const names = team ? [team.name] : winners.map(nameOf);
  const noWinner = stopped ? t("game-ended") : t("draw");
  const withWinner =
    youWon && !team ? t("you-win") : t("winners", { names: listOf(names), count: names.length });
  const text = told.headline ?? (names.length ? withWinner : noWinner);
  const celebrates = told.celebrates ?? winners.some((seat) => table.seats[seat]?.kind !== "bot");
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

export function NextGame() {
  const { room, you, card, send } = useTable();
  const next = room.players.filter((player) => player.plays_next).map(({ name }) => name);
  const isLinedUp = Boolean(room.night?.queue.length);
  const takeTurns = next.length === card.max_players && room.players.length > next.length && next.length <= 4;
  return (
    <>
      {takeTurns && <p class="next-up">{t("next-up", { names: listOf(next) })}</p>}
      {room.night && <NightActions />}
      {(you.host || !isLinedUp) && <StartButton label={t("play-again")} isSecond={isLinedUp} />}
      {you.host && <Button onClick={() => send({ type: "lobby" })}>{t("to-lobby")}</Button>}
    </>
  );
}
