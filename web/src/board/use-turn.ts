import { useState } from "preact/hooks";
import { t } from "../lib/i18n";
import { useTable } from "../room/context";

/** `turn` is the seat to move, or null if there is none. */
export function useTurn<Action>(turn: number | null) {
  const { table, you, act, nameOf } = useTable<unknown, Action>();
  const [pending, setPending] = useState<Action>();
  const isMine = turn !== null && turn === you.seat;
  const mayMove = isMine && !table.hold && !table.outcome && !pending;
  /** Resolves to whether the action was accepted. A refusal has been shown by then. */
  const move = async (action: Action) => {
    if (!mayMove) return false;
    setPending(action);
    const accepted = await act(action);
    setPending(undefined);
    return accepted;
  };
  return {
    mayMove,
    move,
    /** The action that the server has yet to answer, for a board to show at once. */
    pending,
    status: isMine && you.players.length === 1 ? t("your-turn") : t("turn-of", { name: nameOf(turn) }),
  };
}
