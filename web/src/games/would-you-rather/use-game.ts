import { useRef } from "preact/hooks";
import type { Action, View } from "../../generated/would-you-rather";
import { useParty } from "../../party/use-party";

/** The room, with an `act` that drops a tap while the one before is on its way. */
export function useGame() {
  const party = useParty<View, Action>();
  const isBusy = useRef(false);
  const act = async (action: Action) => {
    if (isBusy.current) return false;
    isBusy.current = true;
    const accepted = await party.act(action);
    isBusy.current = false;
    return accepted;
  };
  return { ...party, act };
}
