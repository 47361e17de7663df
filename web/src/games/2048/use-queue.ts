import { useEffect, useRef } from "preact/hooks";
import type { Action, View } from "../../generated/2048";
import { useTable } from "../../room/context";

/** A socket may send 60 commands at once and then one in 100 ms. This leaves some for chat and menus. */
const BURST = 50;
const PACE = 105;

/** When the whole burst is back. Like the server's count, it outlasts a game. */
let restedAt = 0;

async function waitForAllowance(): Promise<void> {
  const wait = restedAt - performance.now() - (BURST - 1) * PACE;
  restedAt = Math.max(restedAt, performance.now()) + PACE;
  if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
}

function changes(view: View, action: Action): boolean {
  if (action.type === "slide") return view.open.includes(action.direction);
  return view.open.length > 0 && (action.type !== "hint" || (!view.hint && !view.thinking));
}

/**
 * Sends actions one by one, each judged on the board that the one before has left. `onIdle` hears of
 * those that would change nothing, which are not sent.
 */
export function useQueue(onIdle: (action: Action) => void) {
  const { connection, table, act } = useTable<View, Action>();
  const queue = useRef<Action[]>([]).current;
  useEffect(() => () => void queue.splice(0), []);

  const drain = async () => {
    for (let action = queue[0]; action; action = queue[0]) {
      // The server sends the new state before its answer, so this is ahead of the last render.
      const now = connection.state.get()?.table;
      if (now?.number !== table.number || now.hold || now.outcome) break;
      if (changes(now.view as View, action)) {
        await waitForAllowance();
        if (!(await act(action))) break;
      } else onIdle(action);
      queue.shift();
    }
    queue.length = 0;
  };
  return {
    enqueue(action: Action) {
      if (queue.push(action) === 1) drain();
    },
    isBusy: () => queue.length > 0,
  };
}
