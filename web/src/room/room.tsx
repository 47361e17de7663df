import "./room.css";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { tab } from "../agent";
import { colorOf } from "../games/colors";
import { loadGame } from "../games/registry";
import type { Command, Reason, State } from "../generated/protocol";
import { t } from "../lib/i18n";
import { navigate } from "../lib/router";
import { useTitle, useWakeLock } from "../lib/screen";
import { useLoaded } from "../lib/use-loaded";
import { useValue } from "../lib/value";
import { Connection } from "../net/connection";
import { forgetToken } from "../net/seats";
import { nightPart } from "../night/lazy";
import { Button } from "../ui/button";
import { lazy } from "../ui/lazy";
import { Notice, Pending } from "../ui/notice";
import { toast } from "../ui/toast";
import { RoomContext } from "./context";
import { Lobby } from "./lobby";
import { Playing } from "./playing";

const Results = lazy(async () => (await import("./results")).loadResults());
const Arcade = nightPart("Arcade");
const Finale = nightPart("Finale");
const Vote = nightPart("Vote");

/** By room: what a start screen wants sent as soon as the room is open, so that play skips the lobby. */
export const openingCommands = new Map<string, Command[]>();

/** A reconnect quicker than this is not worth a word. */
const OFFLINE_NOTICE_AFTER = 900;

interface RoomProps {
  code: string;
  token: string;
  /** Absent for a watcher. */
  onJoinAgain?: () => void;
}

export function Room({ code, token, onJoinAgain }: RoomProps) {
  const connection = useMemo(() => new Connection(code, token), [code, token]);
  const state = useValue(connection.state);
  const ending = useValue(connection.ending);
  const [opening, setOpening] = useState(openingCommands.has(code));
  useLayoutEffect(() => {
    tab.connection = connection;
    return () => {
      connection.close();
      tab.connection = undefined;
    };
  }, [connection]);
  useLayoutEffect(
    () => connection.trouble.watch(() => toast(connection.trouble.get()?.message ?? "")),
    [connection],
  );
  useWakeLock();

  useEffect(() => {
    const commands = openingCommands.get(code);
    if (!state || !commands) return;
    openingCommands.delete(code);
    Promise.all(commands.map((command) => connection.request(command))).then((answers) => {
      for (const { refusal } of answers) if (refusal) toast(refusal.message);
      setOpening(false);
    });
  }, [state]);

  if (ending) return <Ended reason={ending} token={token} onJoinAgain={onJoinAgain} />;
  return (
    <>
      {state && !opening ? <Inside connection={connection} state={state} /> : <Pending />}
      <OfflineNotice connection={connection} />
    </>
  );
}

function Inside({ connection, state }: { connection: Connection; state: State }) {
  const { room, table } = state;
  const game = useLoaded(() => loadGame(room.game), room.game);
  useTitle(t("title", { page: `${game.value?.card.name ?? ""} ${room.house?.hide_code ? "" : room.code}` }));
  if (!game.value) return <Pending error={game.error} />;
  const hasPodium = table?.outcome && game.value.screens.Recap;
  return (
    <RoomContext.Provider value={{ connection, state, ...game.value }}>
      <div style={{ "--accent": colorOf(room.game) }}>
        {room.night?.over ? (
          <Finale />
        ) : room.night?.poll.length ? (
          <Vote />
        ) : room.night?.arcade ? (
          <Arcade key={room.night.arcade} game={room.night.arcade} />
        ) : !table ? (
          <Lobby />
        ) : hasPodium ? (
          <Results />
        ) : (
          <Playing key={table.number} />
        )}
      </div>
    </RoomContext.Provider>
  );
}

function OfflineNotice({ connection }: { connection: Connection }) {
  const online = useValue(connection.online);
  const obstacle = useValue(connection.obstacle);
  const [shown, setShown] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setShown(!online), online ? 0 : OFFLINE_NOTICE_AFTER);
    return () => clearTimeout(timer);
  }, [online]);
  return shown ? (
    <p class="offline" role="status">
      {obstacle} {t("reconnecting")}
    </p>
  ) : null;
}

function Ended({ reason, token, onJoinAgain }: Omit<RoomProps, "code"> & { reason: Reason }) {
  const replaced = reason.code === "replaced";
  useLayoutEffect(() => {
    // A damaged room may yet be opened by another version of the server.
    if (!replaced && reason.code !== "room-damaged") forgetToken(token);
    if (reason.code === "left") navigate("");
  }, [reason]);
  return (
    <Notice text={reason.message}>
      {replaced && (
        <Button look="primary" onClick={() => location.reload()}>
          {t("play-here")}
        </Button>
      )}
      {onJoinAgain && ["replaced", "token-invalid", "seat-moved"].includes(reason.code) && (
        <Button onClick={onJoinAgain}>{t("join-as-new")}</Button>
      )}
    </Notice>
  );
}
