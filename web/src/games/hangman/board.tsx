import "./board.css";
import "./stage.css";
import { useState } from "preact/hooks";
import { BoardFrame } from "../../board/frame";
import type { Action, Hint, View } from "../../generated/hangman";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { useTable } from "../../room/context";
import { SetForm, SolveForm } from "./forms";
import { Keys } from "./keys";
import { Scene } from "./scene";
import { spoken, Word } from "./word";

const HEART = "M12 21C-6 9 6-3 12 7c6-10 18 2 0 14z";

const useHangman = () => useTable<View, Action>();
const isToSet = (view: View) => view.stage === "setting" && view.you === view.setter;
const isToGuess = (view: View) =>
  view.stage === "guessing" && view.guessers.some((seat) => seat === view.you);
const hintOf = (hint: Hint) => ("clue" in hint ? hint.clue : t("hangman-category", hint));

function statusOf({ view, nameOf }: ReturnType<typeof useHangman>): string {
  if (isToSet(view)) return t("hangman-think");
  if (view.stage === "setting") return t("hangman-is-setting", { name: nameOf(view.setter) });
  if (isToGuess(view)) return t("hangman-pick");
  const [first = null, ...others] = view.guessers;
  return others.length ? t("hangman-team-guessing") : t("hangman-to-guess", { name: nameOf(first) });
}

function headlineOf({ view, nameOf }: ReturnType<typeof useHangman>): string | undefined {
  const { word, stage, setter, you } = view;
  if (!word) return undefined;
  if (stage === "found") {
    return you !== null && you === setter ? t("hangman-was-found", { word }) : t("hangman-found", { word });
  }
  const hasWon = stage === "missed" && setter !== null;
  return hasWon ? t("hangman-stumped", { name: nameOf(setter), word }) : t("hangman-missed", { word });
}

function newsOf(view: View): string {
  if (view.stage !== "guessing") return "";
  const last = view.guesses.at(-1);
  const answer = last && t("hangman-guessed", { guess: last.text, count: last.count });
  const hint = view.hint && `${t("hangman-hint-is", { hint: hintOf(view.hint) })}.`;
  return `${answer ?? hint ?? ""} ${t("hangman-mask", { mask: spoken(view), count: view.places.length })}`;
}

export function Board() {
  const room = useHangman();
  const { view, table, nameOf } = room;
  const misses = view.guesses.filter(({ count }) => !count).map(({ text }) => text);
  useChange(view.guesses.length, () => {
    if (!table.outcome) play(view.guesses.at(-1)?.count ? "someoneScored" : "hit");
  });
  useChange(view.stage, () => isToGuess(view) && play("yourTurn"));
  return (
    <BoardFrame
      name="hangman"
      status={statusOf(room)}
      news={newsOf(view)}
      controls={<Controls />}
      headline={headlineOf(room)}
    >
      <div class={`card stage ${view.stage === "found" ? "won" : ""}`}>
        <div class="banner">
          {view.hint && (
            <p class="hint">
              <small>
                {view.setter === null
                  ? t("hangman-hint")
                  : t("hangman-set-by", { name: nameOf(view.setter) })}
              </small>{" "}
              <bdi>{hintOf(view.hint)}</bdi>
            </p>
          )}
          <Hearts left={view.last_miss - view.misses} all={view.last_miss} />
        </div>
        <Scene view={view} />
        {view.places.length > 0 && (
          <div class="tray">
            <Word view={view} isOver={Boolean(table.outcome)} />
            <p class="misses">
              <span class="unseen">
                {t("hangman-misses", { count: misses.length, max: view.last_miss, misses: "" })}
              </span>
              {misses.map((miss) => (
                <s key={miss}>{miss}</s>
              ))}
            </p>
          </div>
        )}
      </div>
    </BoardFrame>
  );
}

function Hearts({ left, all }: { left: number; all: number }) {
  return (
    <div class="hearts" role="img" aria-label={`${t("hangman-left")}: ${left}`}>
      {Array.from({ length: all }, (_, index) => (
        <svg key={index} class={index < left ? "" : "lost"} viewBox="0 0 24 24" aria-hidden="true">
          <path d={HEART} />
        </svg>
      ))}
    </div>
  );
}

function Controls() {
  const { view, table, act } = useHangman();
  const [isSolving, setSolving] = useState(false);
  const guess = (text: string) => !table.hold && act({ type: "guess", text });
  if (isToSet(view)) return <SetForm onSet={(word, clue) => act({ type: "set", word, clue })} />;
  if (!isToGuess(view))
    return view.word ? <p class="own-word">{t("hangman-your-word", { word: view.word })}</p> : null;
  if (!isSolving) return <Keys view={view} onGuess={guess} onSolve={() => setSolving(true)} />;
  return (
    <SolveForm onGuess={async (word) => setSolving(!(await guess(word)))} onBack={() => setSolving(false)} />
  );
}
