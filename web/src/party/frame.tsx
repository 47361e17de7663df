import "./frame.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../lib/i18n";
import { useValue } from "../lib/value";
import { Chat } from "../room/chat";
import { useTable } from "../room/context";
import { RoomCode } from "../room/join-badge";
import { Hud } from "../room/playing";
import { Button } from "../ui/button";
import { Sheet } from "../ui/sheet";
import { announce } from "../ui/toast";

const LINE_SHOWN_FOR = 8_000;

interface FrameProps {
  /** The class that the game's own CSS hangs on. */
  name: string;
  /** In the bar, in place of the game's name: the round, say. */
  title?: string;
  /** In the bar, after the title: a countdown, or scores. */
  bar?: ComponentChildren;
  /** What has happened or what to do now, for screen readers. The stage must show it too. */
  status: string;
  /** The stage: a size container called `stage`, so `cqw`, `cqh` and `cqmin` measure it. */
  children: ComponentChildren;
}

/** A party game fills the screen under one bar. People talk aloud, so the chat stays out of the way. */
export function PartyFrame({ name, title, bar, status, children }: FrameProps) {
  const { table, card, hasCompany, isWatcher } = useTable();
  const [showsChat, setShowsChat] = useState(false);
  useEffect(() => {
    if (!table.outcome) announce(status);
  }, [status]);
  return (
    <div class={`party-frame ${name}`}>
      <Hud>
        <h2 class="grow two-lines">{title ?? card.name}</h2>
        {bar}
        {isWatcher && <RoomCode />}
        {hasCompany && !isWatcher && (
          <Button icon="chat" label={t("chat")} look="quiet" onClick={() => setShowsChat(true)} />
        )}
      </Hud>
      <div class="party-stage">{children}</div>
      {!showsChat && <LatestLine />}
      {showsChat && (
        <Sheet title={t("chat")} onClose={() => setShowsChat(false)}>
          <Chat wantsFocus />
        </Sheet>
      )}
    </div>
  );
}

/** What an agent or a far-off player has just said. */
function LatestLine() {
  const lines = useValue(useTable().connection.chat);
  const line = lines.findLast(({ kind }) => kind === "said");
  const [seen, setSeen] = useState(line?.key);
  useEffect(() => {
    const timer = setTimeout(() => setSeen(line?.key), LINE_SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [line?.key]);
  if (line?.kind !== "said" || line.isOld || line.key === seen) return null;
  return (
    <p key={line.key} class="latest-line" role="status">
      <b dir="auto">{line.name}</b> <bdi>{line.text}</bdi>
      {line.reach !== "everyone" && <small> ({t("chat-reach", { reach: line.reach })})</small>}
    </p>
  );
}
