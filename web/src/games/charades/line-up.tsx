import "./line-up.css";
import type { Action, View } from "../../generated/charades";
import { t } from "../../lib/i18n";
import { useTapGuard } from "../../lib/use-tap-guard";
import { useParty } from "../../party/use-party";
import { Avatar } from "../../ui/avatar";
import { Icon } from "../../ui/icon";
import { Fans } from "./fans";
import { colorOf, seatsOf, TEAMS, teamName } from "./teams";
import { Emblem } from "./totals";

/** A larger team is listed in small print, so that a TV shows all of it. */
const ROOMY = 7;

/** Both teams. Before the first turn, the host's tap moves a player across. */
export function LineUp() {
  const { view, table, room, act, mayHost, isShared } = useParty<View, Action>();
  const { isOpen, admit } = useTapGuard();
  const mayMove = view.can_switch && mayHost && !table.outcome;
  const isInRoom = (seat: number) => room.players.some(({ id }) => id === table.seats[seat]?.player);
  const members = TEAMS.map((team) => seatsOf(view, team).filter(isInRoom));
  const isCrowded = members.some((seats) => seats.length > ROOMY);
  const hasWon = (team: number) => table.outcome?.winners.some((seat) => view.teams[seat] === team);

  const member = (seat: number, team: number) => {
    const { player = "", name = "" } = table.seats[seat] ?? {};
    const face = (
      <>
        <Avatar id={player} name={name} color={colorOf(team)} square={team === 1} />
        <span class="grow">
          <bdi>{name}</bdi> {seat === view.seat && !isShared && <span class="tag">{t("you")}</span>}
        </span>
      </>
    );
    if (!mayMove) return <div class="member">{face}</div>;
    return (
      <button
        type="button"
        class="member"
        aria-label={t("charades-move", { name, team: teamName(1 - team) })}
        aria-disabled={!isOpen}
        onClick={() => admit() && act({ type: "switch", seat })}
      >
        {face}
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d={team ? "M20 12H5M11 6l-6 6 6 6" : "M4 12h15M13 6l6 6-6 6"} />
        </svg>
      </button>
    );
  };
  return (
    <>
      {TEAMS.map((team) => (
        <section
          key={team}
          class={`panel troupe ${team ? "second" : "first"} ${isCrowded ? "crowded" : ""}`}
          style={{ "--team": colorOf(team) }}
        >
          <h2>
            <Emblem team={team} />
            <span class="grow">{teamName(team)}</span>
            {hasWon(team) && <Icon name="crown" />}
            {!view.can_switch && <b>{view.totals[team]}</b>}
          </h2>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
          <ul aria-label={teamName(team)} tabIndex={0}>
            {members[team]?.map((seat) => (
              <li key={seat}>{member(seat, team)}</li>
            ))}
          </ul>
          <Fans
            team={team}
            players={members[team]?.map((seat) => table.seats[seat]?.player ?? "") ?? []}
            mood={hasWon(team) ? "glad" : hasWon(1 - team) ? "glum" : "keen"}
          />
        </section>
      ))}
    </>
  );
}
