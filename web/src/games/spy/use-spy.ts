import type { Action, View } from "../../generated/spy";
import { useParty } from "../../party/use-party";

export const useSpy = () => useParty<View, Action>();

/** Everyone still in the game but this seat. */
export const othersOf = (view: View) => view.suspects.filter((seat) => seat !== view.seat);
