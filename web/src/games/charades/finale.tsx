import type { View } from "../../generated/charades";
import { useTapGuard } from "../../lib/use-tap-guard";
import { useTable } from "../../room/context";
import { Verdict } from "../../room/verdict";
import { LineUp } from "./line-up";
import { Theatre } from "./theatre";

export function Finale() {
  const { view, table } = useTable<View>();
  // Play again appears where the last review's button was.
  const { isOpen, admit } = useTapGuard();
  const winner = view.teams[table.outcome?.winners[0] ?? -1];
  return (
    <div class="scene between finale" onPointerDown={() => isOpen || admit()}>
      <Theatre team={winner ?? view.team} pose={winner === undefined ? "shrug" : "cheer"}>
        <p class="final">{view.totals.join(" : ")}</p>
      </Theatre>
      <LineUp />
      <div class="controls" inert={!isOpen}>
        <Verdict />
      </div>
    </div>
  );
}
