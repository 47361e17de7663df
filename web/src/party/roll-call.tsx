import { t } from "../lib/i18n";
import { useTable } from "../room/context";
import { PlayerTag } from "../room/people";
import { Avatar } from "../ui/avatar";
import { Icon } from "../ui/icon";

/** More names than this would crowd out the game. */
const MOST_NAMES = 10;

/** Who has voted or handed in, and who has not yet. */
export function RollCall({ done, waiting }: { done: number[]; waiting: number[] }) {
  const { table, room } = useTable();
  const seats = [...done, ...waiting].sort((one, other) => one - other);
  const count = t("party-done-count", { done: done.length, count: seats.length });
  if (seats.length > MOST_NAMES) return <p class="roll-call">{count}</p>;
  return (
    <ul class="roll-call" aria-label={count}>
      {seats.map((seat) => {
        const { player = "", name = "", kind = "human" } = table.seats[seat] ?? {};
        const isDone = done.includes(seat);
        return (
          <li key={seat} class={isDone ? "done" : ""}>
            <Avatar id={player} name={name} />
            <bdi class="one-line">{name}</bdi>
            {isDone ? (
              <Icon name="check" label={t("party-done")} />
            ) : (
              <PlayerTag player={room.players.find(({ id }) => id === player) ?? { kind }} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
