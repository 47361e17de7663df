import type { SeatView } from "../../generated/protocol";
import type { TeamView, View } from "../../generated/trivia";
import { t } from "../../lib/i18n";

/** In the order that the unnamed teams are called by. */
const TEAM_COLORS = ["#ff7b84", "#6fb4ff", "#ffd84d", "#62dd8f", "#c9a2ff", "#ffa552"];
const PLAYER_COLOR = "#c0aaff";

export interface Team extends TeamView {
  /** Its place in the view's list, which actions go by. */
  id: number;
  name: string;
  color: string;
  /** Whose avatar stands for it, where everyone plays for themselves. */
  player?: string;
  /** From 1. Equal scores share a place. */
  place: number;
  placeBefore: number;
}

export function teamsOf(view: View, seats: SeatView[]): Team[] {
  return view.teams.map((team, id) => ({
    ...team,
    id,
    // The seat has the name that the host may have given since the deal.
    name: (view.mode === "solo" ? seats[id]?.name : team.name) ?? t("trivia-team", { team: id + 1 }),
    color: (view.mode === "teams" && TEAM_COLORS[id]) || PLAYER_COLOR,
    player: view.mode === "solo" ? seats[id]?.player : undefined,
    place: view.teams.filter(({ score }) => score > team.score).length + 1,
    placeBefore: view.teams.filter(({ score_before }) => score_before > team.score_before).length + 1,
  }));
}

/** A team that has only drawn level does not overtake. */
export const ranked = (teams: Team[]) =>
  teams.toSorted((one, other) => other.score - one.score || other.score_before - one.score_before);

export const hasPhone = (team: Team) => team.seats.length > 0;

export const needsHostsWager = (team: Team) => !hasPhone(team) && team.most_wager > 0;

/** A team with nothing to stake is not waited for. */
export const isWagerIn = (team: Team) => team.has_wagered || team.most_wager === 0;

/** After the reveal. The host's mark outweighs the game's. */
export const wasRight = (team: Team) => (team.points === 0 ? team.is_right === true : team.points > 0);

export const signed = (points: number) => (points < 0 ? `−${-points}` : `+${points}`);

export const scoreText = (score: number) => (score < 0 ? signed(score) : `${score}`);
