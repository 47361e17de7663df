import "./playing.css";
// Most boards, or Sketch's, use these. Named here, they come in the first download and not as more files.
import "../canvas/raster";
import "./countdown";
import "./standings";
import type { ComponentChildren } from "preact";
import { t } from "../lib/i18n";
import { useBackGuard } from "../lib/router";
import { usePinnedScreen } from "../lib/screen";
import { useChange } from "../lib/use-change";
import { Button } from "../ui/button";
import { lazy } from "../ui/lazy";
import { toast } from "../ui/toast";
import { useTable } from "./context";
import { JoinBadge } from "./join-badge";
import { MenuButton } from "./menu-button";

const PassScreen = lazy(async () => (await import("./pass-screen")).PassScreen);

/** The frame around a game's board. */
export function Playing() {
  const { screens, table, you, isWatcher, hasSeat } = useTable();
  usePinnedScreen();
  // A swipe from the screen's edge is Back too, and comes easily while drawing.
  useBackGuard(!isWatcher && !table.outcome, () => toast(t("back-note")));
  useChange(hasSeat, () => hasSeat && toast(t("now-playing")));
  return (
    <main class={`playing ${screens.isDark ? "night" : ""}`}>
      {you.pass_to === null ? <screens.Board /> : <PassScreen seat={you.pass_to} />}
      <HoldCard />
    </main>
  );
}

/** The bar at the top of every board. */
export function Hud({ children }: { children: ComponentChildren }) {
  const { table, you, isWatcher, hasSeat } = useTable();
  return (
    <header class="card hud">
      {children}
      <MenuButton />
      {!isWatcher && !hasSeat && !you.moderator && !table.outcome && (
        <p class="onlooker">{t("you-are-watching")}</p>
      )}
    </header>
  );
}

function HoldCard() {
  const { table, you, send } = useTable();
  if (table.hold !== "paused" && table.hold !== "too_few_players") return null;
  const paused = table.hold === "paused";
  return (
    <div class="card stack hold" role="alert">
      <h1>{paused ? t("paused") : t("too-few")}</h1>
      <p>{paused ? t("paused-note") : t("too-few-note")}</p>
      {!paused && <JoinBadge />}
      {you.host && paused && (
        <Button look="primary" icon="play" onClick={() => send({ type: "pause", paused: false })}>
          {t("go-on")}
        </Button>
      )}
      {you.host && !paused && (
        <Button onClick={() => send({ type: "stop", table: table.number })}>{t("end-game")}</Button>
      )}
    </div>
  );
}
