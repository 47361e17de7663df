import type { View } from "../../generated/would-you-rather";
import { listOf, t } from "../../lib/i18n";
import { RollCall } from "../../party/roll-call";
import { useTable } from "../../room/context";

/** `RollCall` names no more than this. */
const MOST_NAMES = 10;
const MOST_STRAGGLERS = 3;

/** How many have voted, in words and as a row of slips. */
export function Tally() {
  const { voted, waiting } = useTable<View>().view;
  const count = voted.length + waiting.length;
  return (
    <div class="tally">
      <p>{t("would-you-rather-voted", { done: voted.length, count })}</p>
      <span class="slips" aria-hidden="true">
        {Array.from({ length: count }, (_, place) => (
          <i key={place} class={place < voted.length ? "in" : ""} />
        ))}
      </span>
    </div>
  );
}

/** Who has voted: by name where there is room, and otherwise as a count and the last few missing. */
export function Turnout() {
  const { view, nameOf } = useTable<View>();
  const { voted, waiting } = view;
  const isFew = voted.length + waiting.length <= MOST_NAMES;
  return (
    <div class={`turnout ${isFew ? "few" : ""}`}>
      {isFew && <RollCall done={voted} waiting={waiting} />}
      <div class="count">
        <Tally />
        {waiting.length > 0 && waiting.length <= MOST_STRAGGLERS && (
          <p class="muted two-lines">
            {t("would-you-rather-stragglers", { names: listOf(waiting.map(nameOf)) })}
          </p>
        )}
      </div>
    </div>
  );
}
