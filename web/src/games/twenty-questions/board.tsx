import "./board.css";
import { BoardFrame } from "../../board/frame";
import type { Action, View } from "../../generated/twenty-questions";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { useTable } from "../../room/context";
import { Controls } from "./controls";
import { latestOf } from "./latest";
import { Log } from "./log";
import { type Mood, Orb } from "./orb";
import { Seer } from "./seer";

const CUES: Partial<Record<Mood, Parameters<typeof play>[0]>> = {
  yes: "someoneScored",
  no: "hit",
  maybe: "move",
  puzzled: "tick",
};

export function Board() {
  const { view } = useTable<View, Action>();
  const { mood, word, question, note } = latestOf(view);
  useChange(`${view.turns} ${mood}`, () => {
    const cue = CUES[mood];
    if (cue) play(cue);
  });
  const count = view.asked.length;
  return (
    <BoardFrame
      name="twenty-questions"
      status={t("twenty-questions-prompt", { left: view.questions_left })}
      news={mood === "idle" ? question : `${question} ${word}. ${note ?? ""}`}
      controls={view.you !== null && <Controls />}
      headline={
        view.found ? t("twenty-questions-won", { count }) : t("twenty-questions-missed", { secret: word })
      }
    >
      <div class="card booth">
        <div class="seer">
          <Seer key={`owl ${view.turns}`} mood={mood} />
          <Orb asked={view.asked} mood={mood} word={word} turn={view.turns} />
          <div key={view.turns} class="latest">
            <p class="question" dir="auto">
              {view.secret && !view.found ? t("twenty-questions-lost") : question}
            </p>
            {note && <p class="note">{note}</p>}
            {!view.secret && !note && (
              <p class="fits">{t("twenty-questions-candidates", { count: view.candidates })}</p>
            )}
          </div>
        </div>
        <Log view={view} />
      </div>
    </BoardFrame>
  );
}
