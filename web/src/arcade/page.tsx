import type { ComponentChildren } from "preact";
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

/** What a room adds, where the game is part of its night. */
interface InRoom {
  /** The way back to the room. */
  exit?: ComponentChildren;
  /** Stays in sight above the game. */
  badge?: ComponentChildren;
}

/** A game that runs in the page: at `/play/:game`, or in a room. */
export function ArcadePage({ id, ...inRoom }: InRoom & { id: string }) {
  const { value, error } = useLoaded(() => loadArcadeGame(id), id);
  return value ? <Loaded {...value} {...inRoom} /> : <Pending error={error} />;
}

function Loaded({ game, builtIn, exit, badge }: LoadedGame & InRoom) {
  const [chosen, setChosen] = useState<Values>({});
  const { settings, problem } = useMemo(() => settle(game.definition, chosen, t, builtIn), [chosen]);
  usePinnedScreen();
  useWakeLock();
  if (!settings) return <Notice text={problem} />;
  return (
    <main class="arcade-screen">
      {badge && <p class="arcade-badge">{badge}</p>}
      <Shell
        game={game}
        settings={settings}
        exit={exit}
        onChange={(key, value) => setChosen({ ...chosen, [key]: value })}
      >
        <nav class="row">
          {exit ?? (
            <>
              <Link to="" class="button quiet">
                <Icon name="back" /> {t("all-games")}
              </Link>
              <Link to={`make/${game.definition.id}`}>
                <Icon name="pencil" /> {t("arcade-make")}
              </Link>
            </>
          )}
        </nav>
      </Shell>
    </main>
  );
}
