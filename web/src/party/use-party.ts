import { useTable } from "../room/context";
import { toast } from "../ui/toast";

/** `useTable`, with what a party game must know about this device. */
export function useParty<View, Action>() {
  const room = useTable<View, Action>();
  const { table, you, connection } = room;
  const ownSeats = table.seats.flatMap(({ player }, seat) => (you.players.includes(player) ? [seat] : []));
  return {
    ...room,
    ownSeats,
    /** It is handed round. Between turns it has the public view, and `you.seat` is null. */
    isShared: ownSeats.length > 1,
    /** Whether it may take the host's actions, such as Reveal. */
    mayHost: you.host || you.moderator,
    hostName: room.room.players.find(({ id }) => id === room.room.host)?.name ?? "",
    /** `seat` is for a shared device between turns. A second tap that came too late gets no message. */
    act: async (action: Action, seat?: number) => {
      const { refusal } = await connection.request({ type: "act", action, seat, table: table.number });
      if (refusal && !["party-moved-on", "game-over"].includes(refusal.code)) toast(refusal.message);
      return !refusal;
    },
  };
}
