import type { RefObject } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { t } from "../../../lib/i18n";
import { useLatest } from "../../kit/play";
import { towerName } from "../names";
import { type State, towerOn } from "../rules/game";
import { TILES, waypointOf } from "../rules/path";

interface CellsProps {
  grid: RefObject<HTMLDivElement | null>;
  state: State;
  /** The one that Tab stops at. */
  cursor: number;
  onPress(tile: number): void;
  /** A mouse or the focus has come to a tile, or left them all. */
  onPoint(tile?: number): void;
}

export const towersKey = ({ towers }: State) => `${towers.map(({ tile, changedAt }) => [tile, changedAt])}`;

/** An unseen button over each tile, for fingers, the mouse, keys and screen readers alike. */
export function Cells(props: CellsProps) {
  const { grid, state, cursor } = props;
  const latest = useLatest(props);
  const pressed = useRef(-1);
  const cells = useMemo(() => {
    const nameOf = (tile: number) => {
      const tower = towerOn(state, tile);
      if (!tower) return t("tower-defense-ground", { ground: state.ground[tile] ?? "" });
      return towerName(state.settings, tower.offer) + (tower.isUpgraded ? " ★" : "");
    };
    return TILES.map((tile) => {
      const [x, y] = waypointOf(tile);
      return (
        <button
          key={tile}
          type="button"
          tabIndex={tile === cursor ? 0 : -1}
          aria-label={t("tower-defense-tile", { what: nameOf(tile), x, y })}
          onPointerDown={({ button }) => {
            pressed.current = tile;
            if (!button) latest.current.onPress(tile);
          }}
          // Keys and screen readers click with no pointer going down.
          onClick={({ detail }) => (!detail || pressed.current !== tile) && latest.current.onPress(tile)}
          onPointerMove={({ pointerType }) => pointerType === "mouse" && latest.current.onPoint(tile)}
          onFocus={({ currentTarget }) =>
            currentTarget.matches(":focus-visible") && latest.current.onPoint(tile)
          }
        />
      );
    });
  }, [towersKey(state), cursor]);
  return (
    <div
      ref={grid}
      class="spots"
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && props.onPoint()}
    >
      {cells}
    </div>
  );
}
