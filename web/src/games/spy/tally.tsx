import "./tally.css";
import type { View } from "../../generated/spy";
import { listOf, t } from "../../lib/i18n";
import { type Beat, hasReached } from "./beats";
import { Face, Fitted, Scroller } from "./parts";
import { useSpy } from "./use-spy";

const votersFor = ({ votes, caught }: View, seat: number) =>
  caught === null ? [] : votes.flatMap((vote, voter) => (vote === seat ? [voter] : []));

/** Who voted for whom. Its rows then slide into the order of the scores. */
export function Tally({ beat }: { beat: Beat }) {
  const { view, table, nameOf } = useSpy();
  const isRanked = beat === "points";
  const showsTotals = isRanked && view.rounds > 1;
  // A game that is ended during the guess has points in its view that were never awarded.
  const showsPoints = !table.outcome?.stopped;
  const seats = view.names.map((_, seat) => seat);
  const byVotes = [...seats].sort((a, b) => votersFor(view, b).length - votersFor(view, a).length);
  const rows = isRanked
    ? [...byVotes].sort((a, b) => (view.scores[b] ?? 0) - (view.scores[a] ?? 0))
    : byVotes;
  return (
    <Scroller label={t("spy-votes")}>
      <h2 class="row">
        <span class="grow">{view.caught !== null && t("spy-votes")}</span>
        {isRanked && <span>{t("scores")}</span>}
      </h2>
      <ol class={`tally ${isRanked ? "ranked" : ""} ${seats.length > 6 ? "many" : ""}`}>
        {rows.map((seat, row) => {
          const [voters, points] = [votersFor(view, seat), view.points[seat] ?? 0];
          const isSpy = seat === view.spy && hasReached(beat, "spy");
          const names = listOf(voters.map(nameOf));
          return (
            <li key={seat} class={isSpy ? "unmasked" : ""} style={{ "--climb": byVotes.indexOf(seat) - row }}>
              <Face seat={seat} />
              <Fitted text={nameOf(seat)} />
              {isSpy && <span class="tag">{t("spy-tag")}</span>}
              {voters.length > 0 && (
                <span class="voters" role="img" aria-label={t("spy-voters", { names })} title={names}>
                  {voters.map((voter) => (
                    <span key={voter} style={{ "--turn": voter / seats.length }}>
                      <Face seat={voter} />
                    </span>
                  ))}
                </span>
              )}
              {isRanked && <span class="gain">{showsPoints && points > 0 && `+${points}`}</span>}
              {showsTotals && <b class="total">{view.scores[seat]}</b>}
            </li>
          );
        })}
      </ol>
    </Scroller>
  );
}
