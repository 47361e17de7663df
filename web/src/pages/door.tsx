import { useLayoutEffect, useState } from "preact/hooks";
import { colorOf } from "../games/colors";
import { loadCard } from "../games/registry";
import type { RoomSummary } from "../generated/protocol";
import { listOf, t } from "../lib/i18n";
import { useTitle } from "../lib/screen";
import { useLoaded } from "../lib/use-loaded";
import { useValue } from "../lib/value";
import { api } from "../net/api";
import { playerName, resumeSeat, takeSeat, watchToken } from "../net/seats";
import { Room } from "../room/room";
import { Button, Link } from "../ui/button";
import { Form, FormError, NameField, useAttempt } from "../ui/form";
import { RulesCard } from "../ui/game-card";
import { Logo } from "../ui/logo";
import { Pending } from "../ui/notice";

const NAMES_SHOWN = 3;

const ticketInAddress = () => location.hash.match(/^#seat=(.+)/)?.[1];

/** `/room/:code`: straight in with a token or a handed-over seat, and otherwise by giving a name. */
export function RoomDoor({ code }: { code: string }) {
  const [ticket, setTicket] = useState(ticketInAddress);
  const [token, setToken] = useState(() => resumeSeat(code));
  useLayoutEffect(() => {
    const read = () => setTicket(ticketInAddress());
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
  if (ticket) {
    const enter = (token: string) => {
      history.replaceState(null, "", location.pathname);
      setToken(token);
      setTicket(undefined);
    };
    return <Claim code={code} ticket={ticket} onSeated={enter} />;
  }
  if (!token) return <Join code={code} onSeated={setToken} />;
  return <Room key={token} code={code} token={token} onJoinAgain={() => setToken(undefined)} />;
}

/** `/tv/:code`: the public view, for a big screen or a spectator. */
export function WatchDoor({ code }: { code: string }) {
  const token = useLoaded(() => watchToken(code), code);
  useLayoutEffect(() => {
    document.documentElement.classList.add("tv");
    return () => document.documentElement.classList.remove("tv");
  }, []);
  return token.value ? <Room code={code} token={token.value} /> : <Pending error={token.error} />;
}

interface DoorProps {
  code: string;
  onSeated(token: string): void;
}

function Claim({ code, ticket, onSeated }: DoorProps & { ticket: string }) {
  const claim = () =>
    takeSeat(`rooms/${code}/claim`, { ticket }).then(
      ({ token }) => onSeated(token),
      (error) => {
        // The device that used the link may well open it a second time.
        const token = resumeSeat(code);
        if (!token) throw error;
        onSeated(token);
      },
    );
  return (
    <Pending error={useLoaded(claim, ticket).error}>
      <a class="button primary" href={`./room/${code}`}>
        {t("join-as-new")}
      </a>
    </Pending>
  );
}

function Join({ code, onSeated }: DoorProps) {
  const name = useValue(playerName);
  const { busy, error, attempt } = useAttempt();
  const found = useLoaded(async () => {
    const room = await api<RoomSummary>(`rooms/${code}`);
    return { room, card: await loadCard(room.game) };
  }, code);
  useTitle(t("title", { page: code }));
  if (!found.value) return <Pending error={found.error} />;

  const { room, card } = found.value;
  const names = room.players.slice(0, NAMES_SHOWN).map((player) => player.name);
  const more = room.players.length - names.length;
  const who = listOf(more ? [...names, t("more-players", { count: more })] : names);
  const join = () => attempt(async () => onSeated((await takeSeat(`rooms/${code}/join`, { name })).token));
  return (
    <main class="page narrow centered" style={{ "--accent": colorOf(card.id) }}>
      <Logo />
      <Form class="card stack" onSubmit={join}>
        <div>
          <h2>{t("join-room", { code })}</h2>
          {who && <p class="muted">{t("who-is-here", { who, count: room.players.length })}</p>}
        </div>
        {room.locked && !error && <p class="tip">{t("locked-note")}</p>}
        <NameField value={name} focus={!name} onChange={(typed) => playerName.set(typed)} />
        <FormError text={error} />
        <Button look="primary" disabled={busy}>
          {t("join")}
        </Button>
      </Form>
      <RulesCard card={card} />
      <Link to={`tv/${code}`} class="button quiet">
        {t("just-watch")}
      </Link>
    </main>
  );
}
