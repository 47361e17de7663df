import "./seats.css";
import { t } from "../../lib/i18n";
import { Avatar } from "../../ui/avatar";
import { Icon } from "../../ui/icon";
import { type Bomb, LOSSES_TO_GO_OUT, useBomb } from "./use-bomb";

/** A seat's direction from the table's middle. Seats go clockwise, with one's own at the bottom. */
export function placeOf(seat: number, { table, ownSeats }: Bomb) {
  const angle = (2 * Math.PI * (seat - (ownSeats[0] ?? 0))) / table.seats.length;
  return { "--x": (-Math.sin(angle)).toFixed(3), "--y": Math.cos(angle).toFixed(3) };
}

export function Seats() {
  const bomb = useBomb();
  const { view, table, next, isLive, isOut, isAway } = bomb;
  return (
    <ol class="seats">
      {table.seats.map(({ player, name }, seat) => {
        const hasWon = view.losses !== null && table.outcome?.winners.includes(seat);
        const holds = seat === view.holder && view.phase !== "stopped";
        const note = isOut(seat) ? "out" : isAway(seat) ? "away" : isLive && seat === next ? "next" : "";
        return (
          <li
            key={player}
            class={`seat ${holds ? "holds" : ""} ${note && `is-${note}`}`}
            style={placeOf(seat, bomb)}
          >
            <Avatar id={player} name={name} />
            <bdi class="one-line">{name}</bdi>
            <Marks seat={seat} />
            {note && <span class="note">{t("word-bomb-seat-note", { note })}</span>}
            {hasWon && <Icon name="crown" />}
          </li>
        );
      })}
    </ol>
  );
}

/** A knockout's losses, as crosses in three slots. */
export function Marks({ seat }: { seat: number }) {
  const losses = useBomb().view.losses?.[seat];
  if (losses === undefined) return null;
  return (
    <span class="marks" role="img" aria-label={t("word-bomb-losses", { losses })}>
      {Array.from({ length: LOSSES_TO_GO_OUT }, (_, slot) => (
        <i key={slot}>{slot < losses && <Icon name="close" />}</i>
      ))}
    </span>
  );
}
