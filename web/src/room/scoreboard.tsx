import "./scoreboard.css";
import type { ComponentChildren } from "preact";
import { t } from "../lib/i18n";
import { Avatar } from "../ui/avatar";
import { useTable } from "./context";
import { PlayerTag } from "./people";
import { standings } from "./standings";

/** From this many players on, a column of them gets one line each. */
const CROWD = 8;

interface ScoreboardProps {
  scores: number[];
  /** What a seat has won in this turn. */
  gainOf?: (seat: number) => number | undefined;
  /** A small sign on a player's avatar. */
  badgeOf?: (seat: number) => ComponentChildren;
}

/** The teams' totals, if there are teams, and then every player from the leader down. */
export function Scoreboard({ scores, gainOf, badgeOf }: ScoreboardProps) {
  const { table, teams, room, you } = useTable();
  return (
    <section
      class={`card scoreboard ${scores.length >= CROWD ? "crowd" : ""}`}
      aria-label={t("scores")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
    >
      {teams?.map(({ name, color, score, seats }) => (
        <p key={name} class="team" style={{ background: color }}>
          <span>{name}</span>
          <span>
            {score} {seats.includes(you.seat ?? -1) && <small>({t("you")})</small>}
          </span>
        </p>
      ))}
      <ol>
        {standings(table.seats, scores).map(({ seat, player: id, name, kind, score, place }) => {
          const player = room.players.find((one) => one.id === id);
          const team = teams?.find(({ seats }) => seats.includes(seat));
          const gain = gainOf?.(seat);
          return (
            <li key={seat} class={`${player?.presence ?? "away"} ${seat === you.seat ? "mine" : ""}`}>
              <span class="face" title={team?.name}>
                <Avatar id={id} name={name} color={team?.color} square={team && team !== teams?.[0]} />
                {badgeOf?.(seat)}
              </span>
              <span class="who">
                <bdi class="one-line">{name}</bdi>
                <span class="row">
                  {seat === you.seat && score > 0 && <small>{t("place", { place })}</small>}
                  <b key={score}>{score}</b>
                  {gain ? <ins>+{gain}</ins> : null}
                  <PlayerTag player={player ?? { kind }} />
                </span>
              </span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
