import "./finale.css";
import { listOf, t } from "../../lib/i18n";
import { saveFile } from "../../lib/share";
import { fetchOk } from "../../net/api";
import { Verdict } from "../../room/verdict";
import { Button } from "../../ui/button";
import { FormError, useAttempt } from "../../ui/form";
import { Badge, Name, Trophy } from "./art";
import { Fit } from "./fit";
import { ranked, scoreText, type Team } from "./teams";
import { useTrivia } from "./use-trivia";

const MEDALS = ["#ffd84d", "#d9dcec", "#f0a875"];
const MOST_ON_A_STEP = 3;
const MOST_RUNNERS_UP = 6;

export function Finale() {
  const { view, table, teams, own, isWatcher } = useTrivia();
  const winners = teams.filter(({ id }) => view.winners.includes(id)).map(({ name }) => name);
  const noWinner = table.outcome?.stopped ? t("game-ended") : t("nobody-scored");
  const withWinner =
    winners.length > MOST_ON_A_STEP
      ? t("draw")
      : t("winners", { names: listOf(winners), count: winners.length });
  return (
    <div class="finale">
      <Podium />
      <div class="stack closing">
        {own && teams.length > 1 && (
          <p class="own-place">
            {t("your-place", { place: own.place, count: teams.length })} ·{" "}
            {t("points", { points: own.score })}
          </p>
        )}
        <Verdict headline={winners.length ? withWinner : noWinner} celebrates={winners.length > 0} />
        {!isWatcher && <SaveResults />}
      </div>
    </div>
  );
}

function Podium() {
  const teams = ranked(useTrivia().teams);
  const isOnPodium = (team: Team) => team.place <= 3 && team.score > 0;
  const rest = teams.filter((team) => !isOnPodium(team));
  const steps = [1, 2, 3].map((place) => teams.filter((team) => isOnPodium(team) && team.place === place));
  return (
    <Fit class="ceremony">
      <ol class="plinths">
        {steps.map(
          (sharers) => sharers[0] && <Plinth key={sharers[0].place} first={sharers[0]} sharers={sharers} />,
        )}
      </ol>
      <ol class="runners-up">
        {rest.slice(0, MOST_RUNNERS_UP).map((team) => (
          <li key={team.id}>
            <span>{t("place", { place: team.place })}</span>
            <Badge team={team} />
            <Name team={team} />
            <b>{scoreText(team.score)}</b>
          </li>
        ))}
        {rest.length > MOST_RUNNERS_UP && (
          <li>{t("trivia-more", { count: rest.length - MOST_RUNNERS_UP })}</li>
        )}
      </ol>
    </Fit>
  );
}

function Plinth({ first, sharers }: { first: Team; sharers: Team[] }) {
  const color = sharers.length === 1 && !first.player ? first.color : MEDALS[first.place - 1];
  return (
    <li
      class={`plinth rank-${first.place} ${sharers.length > 1 ? "shared" : ""}`}
      style={{ "--team": color }}
    >
      <div class="honoured">
        {first.place === 1 && <Trophy />}
        {sharers.slice(0, MOST_ON_A_STEP).map((team) => (
          <p key={team.id}>
            <Badge team={team} />
            <Name team={team} />
          </p>
        ))}
        {sharers.length > MOST_ON_A_STEP && (
          <p>{t("trivia-more", { count: sharers.length - MOST_ON_A_STEP })}</p>
        )}
      </div>
      <p class="block">
        <b>{first.place}</b>
        {t("points", { points: first.score })}
      </p>
    </li>
  );
}

function SaveResults() {
  const { room, card, connection } = useTrivia();
  const { busy, error, attempt } = useAttempt();
  const save = async () => {
    const response = await fetchOk(`rooms/${room.code}/results`, undefined, connection.token);
    saveFile(`${card.name} ${room.code}.csv`, await response.blob());
  };
  return (
    <>
      <Button icon="save" disabled={busy} onClick={() => attempt(save)}>
        {t("trivia-save")}
      </Button>
      <FormError text={error} />
    </>
  );
}
