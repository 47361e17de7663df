import { useMemo, useState } from "preact/hooks";
import { t } from "../lib/i18n";
import { usePinnedScreen, useWakeLock } from "../lib/screen";
import { useLoaded } from "../lib/use-loaded";
import { Link } from "../ui/button";
import { Icon } from "../ui/icon";
import { Notice, Pending } from "../ui/notice";
import { settle, type Values } from "./kit/fields";
import { Shell } from "./kit/shell";
import { type LoadedGame, loadArcadeGame } from "./load";

/** `/play/:game`, for a game that runs in the page. */
export function ArcadePage({ id }: { id: string }) {
  const { value, error } = useLoaded(() => loadArcadeGame(id), id);
  return value ? <Loaded {...value} /> : <Pending error={error} />;
}

function Loaded({ game, builtIn }: LoadedGame) {
  const [chosen, setChosen] = useState<Values>({});
  const { settings, problem } = useMemo(() => settle(game.definition, chosen, t, builtIn), [chosen]);
  usePinnedScreen();
  useWakeLock();
  if (!settings) return <Notice text={problem} />;
  return (
    <main class="arcade-screen">
      <Shell
        game={game}
        settings={settings}
        onChange={(key, value) => setChosen({ ...chosen, [key]: value })}
      >
        <nav class="row">
          <Link to="" class="button quiet">
            <Icon name="back" /> {t("all-games")}
          </Link>
          <Link to={`make/${game.definition.id}`}>
            <Icon name="pencil" /> {t("arcade-make")}
          </Link>
        </nav>
      </Shell>
    </main>
  );
}
