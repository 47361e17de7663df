import { useEffect } from "preact/hooks";
import type { View } from "../../generated/battleships";
import { t } from "../../lib/i18n";
import { useTable } from "../../room/context";
import { playShot, reportOf } from "./report";
import { Sea } from "./sea";

/** On a shared device the board goes as soon as a shot is fired, so the shot lands here. */
export function PassNote() {
  const { view, nameOf } = useTable<View>();
  const target = view.last === null ? -1 : 1 - view.last;
  const waters = view.waters[target];
  const shot = waters?.shots.at(-1);
  useEffect(() => {
    if (shot) playShot(shot, true);
  }, []);
  if (!waters || !shot) return null;
  return (
    <div class="battleships shot-note">
      <div class="waters foreign" inert>
        <Sea justHit waters={waters} name={t("battleships-fleet-of", { name: nameOf(target) })} />
      </div>
      <p role="alert">{reportOf(shot, nameOf(view.last))}</p>
    </div>
  );
}
