import "./scoreboard.css";
import type { ComponentChildren } from "preact";
import { t } from "../lib/i18n";
import { Avatar } from "../ui/avatar";
import { useTable } from "./context";
import { PlayerTag } from "./people";
import { standings } from "./standings";

interface ScoreboardProps {
  scores: number[];
  /** Only these seats, such as one team's. */
  only?: (seat: number) => boolean;
  /** A small sign on a player's avatar. */
  badge?: (seat: number) => ComponentChildren;
}

export function Scoreboard({ scores, only = () => true, badge }: ScoreboardProps) {
  const { table, room, you } = useTable();
  const rows = standings(table.seats, scores).filter(({ seat }) => only(seat));
  return (
    <ol class="scoreboard" aria-label={t("scores")}>
      {rows.map(({ seat, player: id, name, kind, score }) => {
        const player = room.players.find((one) => one.id === id);
        return (
          <li key={seat} class={`${player?.presence ?? "away"} ${seat === you.seat ? "mine" : ""}`}>
            <span class="face">
              <Avatar id={id} name={name} />
              {badge?.(seat)}
            </span>
            <span class="who">
              <bdi class="one-line">{name}</bdi>
              <span class="row">
                <b key={score}>{score}</b>
                <PlayerTag player={player ?? { kind }} />
              </span>
            </span>
          </li>
        );
      })}
    </ol>
  );
}
