import "./frame.css";
import "./short.css";
import "./stage.css";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../lib/i18n";
import { Chat } from "../room/chat";
import { useTable } from "../room/context";
import { JoinBadge } from "../room/join-badge";
import { Hud } from "../room/playing";
import { Verdict } from "../room/verdict";
import { Button } from "../ui/button";
import { Cover } from "../ui/game-card";
import { Rules } from "../ui/rules";
import { announce } from "../ui/toast";

interface FrameProps {
  /** The class that the game's own CSS hangs on. */
  name: string;
  /** Above the arena: `<Side>`s or `<Stat>`s. */
  top?: ComponentChildren;
  /** Whose turn it is, or what to do now. */
  status: string;
  /** What has just happened. Only screen readers get it, so the arena must show it too. */
  news?: string;
  /** Under the status, until the game is over. */
  controls?: ComponentChildren;
  /** Replaces "You win!" and the like, once the game is over. */
  headline?: string;
  /** Gives the host a way to end a game that has no ending of its own. */
  endless?: boolean;
  /** The arena: a size container, so `cqw`, `cqh` and `cqmin` measure it. */
  children: ComponentChildren;
}

/** The layout of a board game, upright and sideways, with its result, chat and join code. */
export function BoardFrame({ name, top, status, news, controls, headline, endless, children }: FrameProps) {
  const { table, you, card, send, hasCompany, isWatcher } = useTable();
  useEffect(() => {
    if (!table.outcome) announce(`${news ?? ""} ${status}`.trim());
  }, [news, status]);
  return (
    <div class={`board-frame ${name} ${isWatcher ? "watched" : ""}`}>
      <Hud>
        <h2 class="grow two-lines">{card.name}</h2>
        {endless && you.host && !table.outcome && (
          <Button onClick={() => send({ type: "stop", table: table.number })}>{t("board-finish")}</Button>
        )}
      </Hud>
      <div class="sides">{top}</div>
      <div class="arena">{children}</div>
      <div class="stack status">
        {table.outcome ? <Verdict headline={headline} /> : <h1>{status}</h1>}
        {!table.outcome && controls}
        {hasCompany && <Chat />}
        <div class="box-lid">
          <section class="card rules">
            <Cover game={card.id} />
            <Rules game={card.id} />
          </section>
        </div>
        {isWatcher && (
          <div class="card join">
            <JoinBadge />
          </div>
        )}
      </div>
    </div>
  );
}
