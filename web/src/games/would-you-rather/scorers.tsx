import "./scorers.css";
import type { Split } from "../../generated/would-you-rather";
import { t } from "../../lib/i18n";
import { Avatar } from "../../ui/avatar";
import { majorityOf } from "./sides";
import { useGame } from "./use-game";

const MOST_SCORERS = 5;

/** Those who guessed the majority, this phone's player first. */
export function Scorers({ split }: { split: Split }) {
  const { view, table } = useGame();
  const isOwn = (seat: number) => seat === view.seat;
  const scorers = split.scorers.toSorted((one, other) => Number(isOwn(other)) - Number(isOwn(one)));
  const unnamed = scorers.length - MOST_SCORERS;
  const ownOrNot = scorers.some(isOwn) ? t("would-you-rather-you-scored") : t("would-you-rather-scorers");
  const noneScored = majorityOf(split)
    ? t("would-you-rather-no-scorers")
    : t("would-you-rather-tie-no-points");
  return (
    <div class="scorers">
      <b>{scorers.length ? ownOrNot : noneScored}</b>
      {scorers.length > 0 && (
        <ul>
          {scorers.slice(0, MOST_SCORERS).map((seat, place) => {
            const { player = "", name = "" } = table.seats[seat] ?? {};
            return (
              <li key={seat} style={{ "--place": place }}>
                <Avatar id={player} name={name} />
                <bdi class="one-line">{name}</bdi>
                <b>+1</b>
              </li>
            );
          })}
          {unnamed > 0 && <li class="more">{t("would-you-rather-more", { count: unnamed })}</li>}
        </ul>
      )}
    </div>
  );
}
