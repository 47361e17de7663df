import { useEffect, useRef, useState } from "preact/hooks";
import { placeOf } from "../../board/cells";
import type { Action, Berth, Ship, View } from "../../generated/battleships";
import { play } from "../../lib/sound";
import { useTable } from "../../room/context";
import { cellOf, cellsOf, LENGTHS, nearestBerth, SIDE, turned } from "./berths";

export type Placing = NonNullable<ReturnType<typeof usePlacing>>;

interface Drag {
  pointer: number;
  x: number;
  y: number;
  from: Ship;
  to?: Ship;
}

/** The viewer's fleet and the ways to change it, until they have confirmed it. */
export function usePlacing() {
  const { view, table, act } = useTable<View, Action>();
  const [selected, setSelected] = useState(0);
  /** A ship as it is shown before the server has it there. */
  const [draft, setDraft] = useState<Ship>();
  const drag = useRef<Drag | undefined>(undefined);

  const own = view.waters[view.you ?? -1];
  const isPlacing = own && !own.ready && view.stage === "placing";
  const isComplete = own?.ships.length === LENGTHS.length;
  // Moving ships is quicker than fetching each from a dock, so the fleet starts out at sea.
  const needsFleet = isPlacing && !isComplete && !table.hold;
  useEffect(() => {
    if (needsFleet) act({ type: "random" });
  }, [needsFleet, table.number]);
  if (!isPlacing) return undefined;

  const ships = own.ships.map((ship) => (ship.ship === draft?.ship ? draft : ship));
  const shipAt = (cell: number) => ships.find(({ berth }) => cellsOf(berth).includes(cell));
  const moved = (ship: Ship, wish: Berth): Ship => {
    const others = ships.filter((other) => other.ship !== ship.ship).map(({ berth }) => berth);
    return { ...ship, berth: nearestBerth(wish, others) };
  };
  const moor = async (ship: Ship) => {
    const { row, column, direction } = ship.berth;
    setDraft(ship);
    play("move");
    await act({ type: "place", ship: ship.ship, row, column, direction });
    setDraft((latest) => (latest === ship ? undefined : latest));
  };
  const rotate = (cell?: number) => {
    const ship = ships[selected];
    if (!ship) return;
    const pivot = cell === undefined ? (ship.berth.length - 1) >> 1 : cellsOf(ship.berth).indexOf(cell);
    moor(moved(ship, turned(ship.berth, pivot)));
  };
  const pick = (cell: number) => {
    const [touched, ship] = [shipAt(cell), ships[selected]];
    if (touched?.ship === selected) rotate(cell);
    else if (touched) setSelected(touched.ship);
    else if (ship) moor(moved(ship, { ...ship.berth, ...placeOf(cell, SIDE) }));
  };

  const grab = (event: PointerEvent) => {
    const { left, top, width } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const squares = (pixels: number) => Math.floor((pixels / width) * SIDE);
    const { clientX: x, clientY: y, pointerId: pointer } = event;
    const from = shipAt(cellOf({ row: squares(y - top), column: squares(x - left) }));
    if (from && !event.button && !drag.current?.to) drag.current = { pointer, x, y, from };
  };
  const tow = (event: PointerEvent) => {
    const [held, sea] = [drag.current, event.currentTarget as HTMLElement];
    if (held?.pointer !== event.pointerId || !event.buttons) return;
    const squares = (pixels: number) => Math.round((pixels / sea.offsetWidth) * SIDE);
    const [down, across] = [squares(event.clientY - held.y), squares(event.clientX - held.x)];
    if (!held.to && !down && !across) return;
    // From here on it is a drag, and its click must not reach a cell.
    sea.setPointerCapture(event.pointerId);
    const { berth } = held.from;
    held.to = moved(held.from, { ...berth, row: berth.row + down, column: berth.column + across });
    setSelected(held.from.ship);
    setDraft(held.to);
  };
  const drop = (event: PointerEvent) => {
    if (drag.current?.pointer !== event.pointerId) return;
    if (drag.current.to) moor(drag.current.to);
    drag.current = undefined;
  };

  return {
    ships,
    selected,
    isComplete,
    pick,
    rotate: () => rotate(),
    shuffle() {
      play("move");
      act({ type: "random" });
    },
    confirm: () => act({ type: "ready" }),
    dragging: { onPointerDown: grab, onPointerMove: tow, onPointerUp: drop, onPointerCancel: drop },
  };
}
