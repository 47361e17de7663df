import "./board.css";
import { BoardFrame } from "../../board/frame";
import { useTurn } from "../../board/use-turn";
import type { Action, View } from "../../generated/sentence-builder";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { useTable } from "../../room/context";
import { Book } from "./book";
import { Cast } from "./cast";
import { Desk } from "./desk";

export function Board() {
  const { view, hasSeat } = useTable<View, Action>();
  const turn = useTurn<Action>(view.turn);
  const { tale, thinking, over } = view;
  useChange(tale.length, () => over || play(turn.mayMove && !thinking ? "yourTurn" : "move"));

  const news = tale.slice(-2).map((sentence) => sentence.text);
  if (tale.length === 1 && tale[0]?.by === "grammar") news.unshift(t("sentence-builder-english-only"));
  return (
    <BoardFrame
      name="sentence-builder"
      top={<Cast members={view.cast} language={view.language} />}
      status={thinking ? t("sentence-builder-thinking") : turn.status}
      news={thinking ? "" : news.join(" ")}
      controls={hasSeat && <Desk mayWrite={turn.mayMove && !thinking} move={turn.move} />}
      headline={t("sentence-builder-length", { count: tale.length })}
    >
      <Book />
    </BoardFrame>
  );
}
