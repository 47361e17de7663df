import type { Action, View } from "../../generated/trivia";
import { useParty } from "../../party/use-party";
import { teamsOf } from "./teams";

/** `useParty`, with the teams worked out, and which of the game's three faces this device wears. */
export function useTrivia() {
  const party = useParty<View, Action>();
  const { view } = party;
  const teams = teamsOf(view, party.table.seats);
  const own = teams[view.team ?? -1];
  const isRemote = view.is_moderator && view.host === "remote";
  const face: "pad" | "remote" | "show" = own ? "pad" : isRemote ? "remote" : "show";
  return {
    ...party,
    teams,
    own,
    face,
    isSolo: view.mode === "solo",
    /** Before the first question. */
    isOpening: view.phase === "board" && view.round === view.rounds[0],
  };
}
