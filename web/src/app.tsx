import { t, withExtras } from "./lib/i18n";
import { path } from "./lib/router";
import { useLoaded } from "./lib/use-loaded";
import { useValue } from "./lib/value";
import { RoomDoor, WatchDoor } from "./pages/door";
import { lazy } from "./ui/lazy";
import { Notice, Pending } from "./ui/notice";
import { Announcer, Toast } from "./ui/toast";

const TextMode = lazy(async () => (await import("./text/page")).loadTextMode());

export function App() {
  const current = useValue(path);
  return (
    <>
      <Page key={current} path={current} />
      <Toast />
      <Announcer />
    </>
  );
}

function Page({ path }: { path: string }) {
  const [section, name] = path.split("/");
  if (!section) return <FrontPage />;
  if (section === "text") return <TextMode />;
  if (name && section === "play") return <FrontPage game={name} />;
  if (name && section === "make") return <FrontPage game={name} isMaker />;
  if (name && section === "room") return <RoomDoor code={name.toUpperCase()} />;
  if (name && section === "tv") return <WatchDoor code={name.toUpperCase()} />;
  return <Notice text={t("page-not-found")} />;
}

/** The home page and the start screens, which a guest with a link never has to load. */
function FrontPage({ game, isMaker }: { game?: string; isMaker?: boolean }) {
  const pages = useLoaded(() => withExtras(import("./pages/front")), "front");
  if (!pages.value) return <Pending error={pages.error} />;
  const { Home, Maker, Start } = pages.value;
  return !game ? <Home /> : isMaker ? <Maker id={game} /> : <Start game={game} />;
}
