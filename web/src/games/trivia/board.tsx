import "./board.css";
import { t } from "../../lib/i18n";
import { PartyFrame } from "../../party/frame";
import { Countdown } from "../../room/countdown";
import { useCues } from "./cues";
import { Desks } from "./desks";
import { Finale } from "./finale";
import { Footer } from "./footer";
import { OwnStrip } from "./pad";
import { Question } from "./question";
import { Interval } from "./scoreboard";
import { useTrivia } from "./use-trivia";
import { Wagers } from "./wager";
import { statusOf } from "./words";

export function Board() {
  const trivia = useTrivia();
  const { view, table, face, own } = trivia;
  const { question } = view;
  useCues();
  const progress = view.count > 1 ? ` ${view.number}/${view.count}` : "";
  const bar = question && question.ends_at !== null && (
    <Countdown
      endsAt={question.ends_at}
      duration={question.duration}
      urgent={face !== "remote" && !own?.has_answered}
    />
  );
  return (
    <PartyFrame
      name={`trivia as-${face}`}
      title={question ? t("trivia-round", { round: view.round }) + progress : undefined}
      bar={bar}
      status={statusOf(trivia)}
    >
      <div class="studio-lights" />
      {table.outcome ? (
        <Finale />
      ) : (
        <div class={`studio at-${view.phase}`}>
          {view.phase === "board" && <Interval key={view.round} />}
          {view.phase === "wager" && <Wagers />}
          {question && <Question key={`${view.round} ${view.number}`} question={question} />}
          {own ? <OwnStrip own={own} /> : question && <Desks />}
          <Footer />
        </div>
      )}
    </PartyFrame>
  );
}
