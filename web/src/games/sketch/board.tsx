import "./board.css";
import { useState } from "preact/hooks";
import { Picture } from "../../canvas/picture";
import type { Action, View } from "../../generated/sketch";
import { t } from "../../lib/i18n";
import { Chat } from "../../room/chat";
import { useTable } from "../../room/context";
import { Countdown } from "../../room/countdown";
import { JoinBadge } from "../../room/join-badge";
import { Hud } from "../../room/playing";
import { Button } from "../../ui/button";
import { useCues } from "./cues";
import { Choosing, Reveal } from "./interludes";
import { Pad } from "./pad";
import { Players } from "./players";
import { FIRST_PEN, Tools } from "./tools";
import { WordLine } from "./word-line";

export function Board() {
  const { view, table, isWatcher, hasCompany, act } = useTable<View, Action>();
  const [pen, setPen] = useState(FIRST_PEN);
  useCues();
  const isDrawing = view.phase === "drawing";
  const myCanvas = isDrawing && view.role === "drawer" ? view.canvas : null;
  const isGuessing = isDrawing && view.role === "guesser" && !view.word;
  const placeholder = isGuessing
    ? t("sketch-guess-here")
    : isDrawing && view.word
      ? t("sketch-chat-knowers")
      : undefined;
  return (
    <div class={`sketch ${myCanvas === null ? "" : "with-tools"}`}>
      <Hud>
        <Countdown endsAt={view.ends_at} duration={view.duration} urgent={isDrawing} />
        <WordLine />
        {!hasCompany && (isGuessing || myCanvas !== null) && (
          <Button
            icon="skip"
            look="quiet"
            label={t("sketch-give-up")}
            onClick={() => act({ type: "pass" })}
          />
        )}
      </Hud>
      <div class="stage">
        <div class="paper">
          <Picture canvas={view.canvas} label={t("sketch-picture")} />
          {myCanvas !== null && !table.hold && <Pad key={myCanvas} canvas={myCanvas} pen={pen} />}
          {view.phase === "choosing" && <Choosing />}
          {view.phase === "reveal" && <Reveal />}
        </div>
      </div>
      {myCanvas !== null && <Tools canvas={myCanvas} pen={pen} onChange={setPen} />}
      <div class="aside">
        <Players />
        {isWatcher && (
          <div class="card join">
            <JoinBadge />
          </div>
        )}
      </div>
      <Chat placeholder={placeholder} wantsFocus={view.role === "drawer" ? false : isGuessing || undefined} />
    </div>
  );
}
