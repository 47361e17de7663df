import "./board.css";
import { useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { useSettled } from "../../lib/use-settled";
import { longestWord } from "../../lib/words";
import { PartyFrame } from "../../party/frame";
import { Avatar } from "../../ui/avatar";
import { Arena } from "./arena";
import { Aftermath, Controls } from "./controls";
import { useCues } from "./cues";
import { useBomb } from "./use-bomb";
import { statusOf } from "./words";

/** So that a late PASS cannot land on Play again. */
const SMOKE_CLEARS_IN = 1_500;

export function Board() {
  const bomb = useBomb();
  const { view, table, isLive } = bomb;
  const isSettled = useSettled(`${view.bomb} ${view.phase}`, SMOKE_CLEARS_IN, { atFirst: true });
  const [isTyping, setIsTyping] = useState(false);
  useCues(bomb);
  return (
    <PartyFrame
      name="word-bomb"
      title={view.losses ? t("word-bomb-number", { bomb: view.bomb }) : undefined}
      status={statusOf(bomb)}
    >
      <div class={`scene ${table.outcome && isSettled ? "over" : ""}`}>
        <Task key={view.bomb} />
        <Arena />
        <Answers />
        <div class="controls">
          {isLive ? (
            <Controls isTyping={isTyping} onTyping={setIsTyping} />
          ) : (
            <Aftermath isSettled={isSettled} />
          )}
        </div>
      </div>
    </PartyFrame>
  );
}

/** The category, as large as its length allows, and the letter. */
function Task() {
  const { category, letter } = useBomb().view;
  return (
    <section class="card task">
      <div class="category" style={{ "--longest": longestWord(category), "--length": category.length }}>
        <p>{t("word-bomb-category")}</p>
        <h1>
          <bdi>{category}</bdi>
        </h1>
      </div>
      {letter && (
        <p class="letter">
          {t("word-bomb-begins-with")} <b>{letter}</b>
        </p>
      )}
    </section>
  );
}

/** What has been typed for this bomb, the latest first. */
function Answers() {
  const { view, table } = useBomb();
  if (!view.answers.length) return null;
  return (
    <ul class="answers" aria-label={t("word-bomb-answers")} aria-live="polite">
      {view.answers.toReversed().map(({ seat, text }) => {
        const { player = "", name = "" } = table.seats[seat] ?? {};
        return (
          <li key={text}>
            {view.by_name && <Avatar id={player} name={name} />}
            <bdi class="one-line">{text}</bdi>
          </li>
        );
      })}
    </ul>
  );
}
