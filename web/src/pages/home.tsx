import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { colorOf } from "../games/colors";
import type { GameCard, Lobby } from "../generated/protocol";
import { t } from "../lib/i18n";
import { useTitle } from "../lib/screen";
import { useLoaded } from "../lib/use-loaded";
import { api } from "../net/api";
import { Button, Link } from "../ui/button";
import { GameTile, loadShelves, Shelves } from "../ui/game-tile";
import { Logo } from "../ui/logo";
import { Pending } from "../ui/notice";
import { Preferences } from "../ui/preferences";
import { Sheet } from "../ui/sheet";
import { CodeForm } from "./code-form";
import { Filter, useWish } from "./home-filter";
import { answer } from "./home-fit";
import { findResumable, openRooms, Rows } from "./home-rooms";

const LOBBY_REFRESH = 6_000;

export function Home() {
  const { value: games, error } = useLoaded(loadShelves, "games");
  useTitle(t("app-name"));
  return games ? <Loaded games={games} /> : <Pending error={error} />;
}

function Loaded({ games }: { games: GameCard[] }) {
  const resumable = useLoaded(findResumable, "resumable").value ?? [];
  const lobby = useLobby();
  const [showsPreferences, setShowsPreferences] = useState(false);
  const nameOf = (game: string) => games.find(({ id }) => id === game)?.name ?? game;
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
      <Rows heading={t("resume-heading")} action={t("resume")} rows={resumable} nameOf={nameOf} />
      <Games games={games} />
      <Rows heading={t("open-rooms-heading")} action={t("join")} rows={openRooms(lobby)} nameOf={nameOf} />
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

function Games({ games }: { games: GameCard[] }) {
  const [wish, setWish] = useWish();
  const { games: shown, runsOver } = answer(games, wish);
  const isNarrowed = Object.values(wish).some(Boolean);
  return (
    <>
      <section class="stack wishing">
        <div class="row">
          <h2 class="grow">{t("wish-heading")}</h2>
          <Link to="text" class="button quiet">
            {t("text-mode")}
          </Link>
        </div>
        <Filter most={Math.max(...games.map((card) => card.max_players))} />
        <div class={isNarrowed ? "row wish-answer" : "unseen"}>
          <p role="status">{runsOver ? t("wish-runs-over") : t("wish-fits", { count: shown.length })}</p>
          {isNarrowed && (
            <Button look="quiet" onClick={() => setWish({})}>
              {t("wish-clear", { count: games.length })}
            </Button>
          )}
        </div>
      </section>
      <h2 class="unseen">{t("pick-a-game")}</h2>
      <Shelves games={shown} isRanked={runsOver}>
        {(card) => (
          <Link
            key={card.id}
            to={`play/${card.id}`}
            class={`card tile ${card.kind}`}
            color={colorOf(card.id)}
          >
            <GameTile card={card} wish={wish} />
          </Link>
        )}
      </Shelves>
    </>
  );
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
