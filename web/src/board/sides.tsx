import type { ComponentChildren } from "preact";
import { t } from "../lib/i18n";
import { useTable } from "../room/context";
import { PlayerTag } from "../room/people";

interface SideProps {
  seat: number;
  /** It is this seat's move. After the game, the winner is marked instead. */
  active: boolean;
  score?: number;
  /** An `<svg>` of the seat's piece. */
  children?: ComponentChildren;
}

export function Side({ seat, active, score, children }: SideProps) {
  const { room, table, card, nameOf } = useTable();
  const player = room.players.find((one) => one.seat === seat);
  const isMarked = table.outcome ? table.outcome.winners.includes(seat) : active;
  return (
    <div class={`card row side ${isMarked ? "active" : ""}`}>
      {children}
      <div class="grow">
        <bdi class="one-line">{nameOf(seat)}</bdi>
        {player?.kind !== "bot" ? (
          <PlayerTag player={player ?? { kind: "human" }} />
        ) : (
          card.levels && (
            <span class="tag">{t("level-name", { level: player.bot?.level ?? room.level })}</span>
          )
        )}
      </div>
      {score !== undefined && <b>{score}</b>}
    </div>
  );
}

/** A labelled figure, such as a score or the bombs left. */
export function Stat({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <p class="card stat">
      <span class="muted">{label}</span> <b>{children}</b>
    </p>
  );
}
