import type { Action, View } from "../../generated/word-bomb";
import { useParty } from "../../party/use-party";

export const LOSSES_TO_GO_OUT = 3;

/** `useParty`, with where the bomb is as this device sees it. */
export function useBomb() {
  const party = useParty<View, Action>();
  const { view, table, room, ownSeats, isShared } = party;
  // Undefined for a player who has left.
  const presences = table.seats.map((_, seat) => room.players.find((one) => one.seat === seat)?.presence);
  const isOut = (seat: number) => !presences[seat] || (view.losses?.[seat] ?? 0) >= LOSSES_TO_GO_OUT;
  const isAway = (seat: number) => presences[seat] === "away";
  const count = table.seats.length;
  const ahead = table.seats
    .map((_, by) => (view.holder + by) % count)
    .filter((seat) => seat !== view.holder && !isOut(seat));
  return {
    ...party,
    isOut,
    isAway,
    /** Whom a pass would reach. As in the rules, those who are away come last. */
    next: ahead.find((seat) => !isAway(seat)) ?? ahead[0] ?? view.holder,
    /** Whether the bomb is on this device. */
    isHere: ownSeats.includes(view.holder),
    /** Whether "you" can only mean this seat. */
    isYou: (seat: number) => !isShared && ownSeats.includes(seat),
    isLive: view.phase === "ready" || view.phase === "burning",
    isTicking: view.phase === "burning" && !table.hold,
  };
}

export type Bomb = ReturnType<typeof useBomb>;
