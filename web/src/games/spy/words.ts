import type { View } from "../../generated/spy";
import { t } from "../../lib/i18n";

export const fateOf = ({ caught }: View) => (caught === null ? "known" : caught ? "caught" : "escaped");

export const isGuessRight = ({ guess, place }: View) => guess !== null && guess === place;

/** More names than this would fill a phone. */
const MOST_WINNERS_NAMED = 3;

/** For a win that most of the table shares. Any other ending has the usual words. */
export function headlineOf(view: View, winners: number[]): string | undefined {
  if (view.rounds === 1 && view.caught && winners.length) {
    return isGuessRight(view) ? t("spy-all-win") : t("spy-table-wins");
  }
  return winners.length > MOST_WINNERS_NAMED ? t("spy-shared-win", { count: winners.length }) : undefined;
}
