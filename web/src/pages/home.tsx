import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { colorOf } from "../games/colors";
import type { GameCard, Lobby, RoomSummary } from "../generated/protocol";
import { listOf, t } from "../lib/i18n";
import { useTitle } from "../lib/screen";
import { useLoaded } from "../lib/use-loaded";
import { api, Refusal } from "../net/api";
import { forgetToken, seatedRooms, tokenFor } from "../net/seats";
import { Button, Link } from "../ui/button";
import { GameTile, Shelves } from "../ui/game-tile";
import { Logo } from "../ui/logo";
import { Pending } from "../ui/notice";
import { Preferences } from "../ui/preferences";
import { Sheet } from "../ui/sheet";
import { CodeForm } from "./code-form";

const LOBBY_REFRESH = 6_000;
const ROOMS_TO_RESUME = 6;

export function Home() {
  const games = useLoaded(() => api<GameCard[]>("api/games"), "games");
  const resumable = useLoaded(findResumable, "resumable").value ?? [];
  const lobby = useLobby();
  const [showsPreferences, setShowsPreferences] = useState(false);
  useTitle(t("app-name"));
  if (!games.value) return <Pending error={games.error} />;

  const nameOf = (game: string) => games.value?.find(({ id }) => id === game)?.name ?? game;
  const mine = resumable.map(({ code, game, players }) => {
    const who = listOf(players.slice(0, 4).map(({ name }) => name));
    return { code, game, title: nameOf(game), detail: who };
  });
  const open = (lobby?.rooms ?? []).map(({ code, game, host, players }) => {
    return { code, game, title: nameOf(game), detail: t("open-room", { host, players }) };
  });
  return (
    <main class="page home">
      <header>
        <div>
          <h1>
            <Logo />
          </h1>
          <p class="lead">{t("home-tagline")}</p>
        </div>
        <div class="card">
          <CodeForm />
        </div>
      </header>
      <RoomList heading={t("resume-heading")} action={t("resume")} rooms={mine} />
      <div class="row">
        <h2 class="grow">{t("pick-a-game")}</h2>
        <Link to="text">{t("text-mode")}</Link>
      </div>
      <Shelves games={games.value}>
        {(card) => (
          <Link
            key={card.id}
            to={`play/${card.id}`}
            class={`card tile ${card.kind}`}
            color={colorOf(card.id)}
          >
            <GameTile card={card} />
          </Link>
        )}
      </Shelves>
      <RoomList heading={t("open-rooms-heading")} action={t("join")} rooms={open} />
      <footer class="row">
        <p class="muted grow">{lobby?.live.players ? t("live-counts", lobby.live) : t("home-promise")}</p>
        <Button onClick={() => setShowsPreferences(true)}>{t("preferences")}</Button>
      </footer>
      {showsPreferences && (
        <Sheet title={t("preferences")} onClose={() => setShowsPreferences(false)}>
          <Preferences />
        </Sheet>
      )}
    </main>
  );
}

interface RoomRow {
  code: string;
  game: string;
  title: string;
  detail: string;
}

function RoomList({ heading, action, rooms }: { heading: string; action: string; rooms: RoomRow[] }) {
  if (!rooms.length) return null;
  return (
    <section class="stack">
      <h2>{heading}</h2>
      <div class="tiles">
        {rooms.map(({ code, game, title, detail }) => (
          <Link key={code} to={`room/${code}`} class="card row room-row" color={colorOf(game)}>
            <span class="grow">
              <strong>{title}</strong> <span class="tag">{code}</span>
              <span class="muted one-line">{detail}</span>
            </span>
            <span class="button primary">{action}</span>
          </Link>
        ))}
      </div>
    </section>
  );
}

async function findResumable(): Promise<RoomSummary[]> {
  const look = (code: string) =>
    api<RoomSummary>(`rooms/${code}`).catch((error) => {
      if (error instanceof Refusal && error.code === "room-not-found") forgetToken(tokenFor(code));
      return [];
    });
  const rooms = (await Promise.all(seatedRooms().map(look))).flat();
  // A game that one person finished against the computer has nobody and nothing to come back to.
  const isOver = ({ phase, players }: RoomSummary) =>
    phase === "finished" && players.filter(({ kind }) => kind !== "bot").length < 2;
  return rooms.filter((room) => !isOver(room)).slice(0, ROOMS_TO_RESUME);
}

function useLobby(): Lobby | undefined {
  const [lobby, setLobby] = useState<Lobby>();
  useEffect(() => {
    const refresh = () => document.hidden || api<Lobby>("api/lobby").then(setLobby, () => {});
    refresh();
    const timer = setInterval(refresh, LOBBY_REFRESH);
    return () => clearInterval(timer);
  }, []);
  return lobby;
}
