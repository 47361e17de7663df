/** Which games suit a group, by its size, its devices and its time. */

import type { GameCard } from "../generated/protocol";

export type Game = Pick<
  GameCard,
  "id" | "kind" | "min_players" | "max_players" | "minutes" | "sharing" | "computer" | "bots"
>;

export type Devices = "one" | "each";

/** What is left out does not matter. */
export interface Wish {
  people?: number;
  devices?: Devices;
  minutes?: number;
}

export type Misfit = "too-few" | "too-many" | "own-devices" | "one-screen" | "too-long";

/** Who takes the seats, where it is not one person each. */
export type Company = "computer" | "bots" | "teams";

interface Quirk {
  mostOnOneDevice?: number;
  /** A seat is a team, of any size. */
  hasTeams?: boolean;
  /** Everyone has a turn, so the game grows from the table of this size that its minutes are for. */
  timedFor?: number;
}

const QUIRKS: Record<string, Quirk> = {
  quiz: { hasTeams: true },
  relay: { mostOnOneDevice: 8 },
  sketch: { timedFor: 4 },
};

/** Whoever plays with bots gets two, at least. */
const SEATS_WITH_BOTS = 3;

export function mostPeople(game: Game, devices?: Devices): number {
  const { hasTeams, mostOnOneDevice } = QUIRKS[game.id] ?? {};
  if (hasTeams) return Infinity;
  return (devices === "one" && mostOnOneDevice) || game.max_players;
}

export function minutesFor(game: Game, people?: number): number {
  const timedFor = QUIRKS[game.id]?.timedFor;
  if (!timedFor || !people) return game.minutes;
  const seats = people < game.min_players ? SEATS_WITH_BOTS : people;
  return Math.round((game.minutes * seats) / timedFor);
}

export function companyFor(game: Game, people?: number): Company | undefined {
  if (!people) return undefined;
  if (people > game.max_players) return QUIRKS[game.id]?.hasTeams ? "teams" : undefined;
  if (people >= game.min_players || !game.bots) return undefined;
  return game.computer ? "computer" : "bots";
}

/** The first reason against a game, if there is one. */
export function misfitOf(game: Game, { people, devices, minutes }: Wish): Misfit | undefined {
  // To choose between one device and many, there must be two people.
  const least = people ?? (devices ? 2 : 1);
  if (least > mostPeople(game, devices)) return "too-many";
  if (people && people < game.min_players && !game.bots) return "too-few";
  // A party game whose seats cannot share a device is a show on one screen, with spoken answers.
  const canShare = game.sharing !== "never" || game.kind === "party";
  if (least > 1 && devices === "one" && !canShare) return "own-devices";
  if (least > 1 && devices === "each" && game.kind === "arcade") return "one-screen";
  return minutes && minutesFor(game, people) > minutes ? "too-long" : undefined;
}

/** The games that fit. Where none is quick enough, those that only take longer, the quickest first. */
export function answer<T extends Game>(games: T[], wish: Wish): { games: T[]; runsOver: boolean } {
  const fitting = games.filter((game) => !misfitOf(game, wish));
  if (fitting.length) return { games: fitting, runsOver: false };
  const longer = games.filter((game) => misfitOf(game, wish) === "too-long");
  longer.sort((one, other) => minutesFor(one, wish.people) - minutesFor(other, wish.people));
  return { games: longer, runsOver: true };
}
