import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { GameScreens } from "../games/registry";
import type { Command, GameCard, State } from "../generated/protocol";
import type { Connection } from "../net/connection";
import { toast } from "../ui/toast";

interface RoomParts {
  connection: Connection;
  state: State;
  card: GameCard;
  screens: GameScreens;
}

export const RoomContext = createContext<RoomParts | undefined>(undefined);

export function useRoom() {
  const parts = useContext(RoomContext);
  if (!parts) throw new Error("This component belongs inside a room");
  const { connection, state, card, screens } = parts;
  /** Shows the reason if the command is refused, and returns whether it was accepted. */
  const send = async (command: Command) => {
    const { refusal } = await connection.request(command);
    if (refusal) toast(refusal.message);
    return !refusal;
  };
  const mine = state.you.players;
  /** Whether anyone is in the room on another device. */
  const hasCompany = state.room.players.some(({ id, kind }) => kind !== "bot" && !mine.includes(id));
  return { ...state, connection, card, screens, send, hasCompany, isWatcher: mine.length === 0 };
}

/** The room as a game's screens see it, typed by that game's generated `View` and `Action`. */
export function useTable<View = unknown, Action = never>() {
  const room = useRoom();
  const { table } = room;
  if (!table) throw new Error("This component needs a game on the table");
  return {
    ...room,
    table,
    hasSeat: table.seats.some(({ player }) => room.you.players.includes(player)),
    view: table.view as View,
    teams: room.screens.teamsOf?.(table.view as never),
    act: (action: Action) => room.send({ type: "act", action, table: table.number }),
    nameOf: (seat: number | null) => table.seats[seat ?? -1]?.name ?? "",
  };
}
