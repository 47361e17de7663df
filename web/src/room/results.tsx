import { loadOtherMessages } from "../games/chunks";
import { Chat } from "./chat";
import { useTable } from "./context";
import { FairReport } from "./fairness";
import { RoomHeader } from "./lobby";
import { Podium } from "./podium";
import { standings } from "./standings";
import { Headline, NextGame } from "./verdict";

export async function loadResults() {
  await loadOtherMessages("night");
  return Results;
}

/** The podium, with the game's own recap beside it. */
function Results() {
  const { table, teams, you, screens, isWatcher } = useTable();
  const rows = standings(table.seats, table.outcome?.scores ?? []);
  return (
    <main class={`page results ${isWatcher ? "watched" : ""}`}>
      <RoomHeader />
      <section class="stack outcome">
        <Headline />
        <Podium rows={rows} teams={teams} mine={rows.find(({ seat }) => seat === you.seat)} />
        <div class="buttons action-bar">
          <NextGame />
        </div>
        {!isWatcher && <Chat />}
      </section>
      <div class="stack">
        {screens.Recap && <screens.Recap />}
        <FairReport />
      </div>
    </main>
  );
}
