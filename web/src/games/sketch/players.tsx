import type { View } from "../../generated/sketch";
import { t } from "../../lib/i18n";
import { useTable } from "../../room/context";
import { Scoreboard } from "../../room/scoreboard";
import { Icon } from "../../ui/icon";

/** What a seat has scored in this turn. */
export function gainOf(view: View, seat: number | null): number | undefined {
  return seat === view.drawer
    ? view.drawer_points
    : view.guessed.find((guess) => guess.seat === seat)?.points;
}

export function Players() {
  const { view } = useTable<View>();
  const badgeOf = (seat: number) => {
    const draws = seat === view.drawer;
    if (!draws && !gainOf(view, seat)) return null;
    return (
      <span class={draws ? "badge" : "badge good"}>
        <Icon
          name={draws ? "pencil" : "check"}
          label={draws ? t("sketch-status-drawing") : t("sketch-status-guessed")}
        />
      </span>
    );
  };
  return (
    <Scoreboard
      scores={view.scores}
      badgeOf={badgeOf}
      gainOf={(seat) => (view.ending ? gainOf(view, seat) : 0)}
    />
  );
}
