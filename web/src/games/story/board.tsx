import "./board.css";
import "./parts.css";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useKeys } from "../../board/use-keys";
import { useTurn } from "../../board/use-turn";
import type { Action, Question, Surroundings, View } from "../../generated/story";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { Chat } from "../../room/chat";
import { useTable } from "../../room/context";
import { RoomCode } from "../../room/join-badge";
import { Hud } from "../../room/playing";
import { Verdict } from "../../room/verdict";
import { Button } from "../../ui/button";
import { announce } from "../../ui/toast";
import { Banner } from "./banner";
import { Chart, Lineup } from "./charts";
import { Choices, type Move, OwnWords } from "./choices";
import { CommandBoard, Entries } from "./commands";
import { useShrinkToFit } from "./use-shrink";
import { say, typeset } from "./words";

/** A page of prose needs the whole height, so this does without the square arena of `BoardFrame`. */
export function Board() {
  const { view, table, card, hasCompany, isWatcher } = useTable<View>();
  const { move } = useTurn<Action>(view.over || view.thinking ? null : 0);
  const { surroundings: around, question } = view;
  const page = useRef<HTMLElement>(null);
  const asides = view.asides.map(say);
  const headline = view.headline ? say(view.headline) : undefined;

  useKeys((pressed) => {
    const choice = view.choices.find(({ key }) => key.toLowerCase() === pressed);
    if (choice) move({ type: "choose", key: choice.key });
    return !!choice;
  });
  useLayoutEffect(() => page.current?.scrollTo(0, 0), [view.step, view.over, asides.join()]);
  useShrinkToFit(page, isWatcher);
  useChange(view.step, () => play(soundOf(view)));
  useEffect(() => {
    const asked = question ? [t("story-question", { question })] : view.scene;
    const notes = view.notes.map(({ text }) => `${say(text)}.`);
    announce(view.thinking ? t("story-thinking") : [...asides, ...asked, ...notes].join(" "));
  }, [view.step, view.thinking, asides.join()]);

  return (
    <div class={`story ${around ? "begun" : ""}`}>
      <Hud>
        <h2 class="grow one-line">{around ? view.name : card.name}</h2>
        {around && view.playing && (
          <Button onClick={() => move({ type: "open", page: "discoveries" })}>{t("story-board")}</Button>
        )}
        {isWatcher && <RoomCode />}
      </Hud>
      {around && <Banner around={around} />}
      <div class="card book">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <section ref={page} class="stack leaf" aria-label={t("story-scene")} tabIndex={0}>
          {asides.map((aside) => (
            <p key={aside} class="tip">
              {aside}
            </p>
          ))}
          {question && <Asking question={question} />}
          {view.thinking ? <p class="thinking">{t("story-thinking")}</p> : <Scene view={view} />}
          {table.outcome && <Flourish />}
          {table.outcome ? <Verdict headline={headline} /> : headline && <h1>{headline}</h1>}
          {view.missed && <Entries section={view.missed} />}
          {around && !headline && !view.thinking && <Errands around={around} />}
          {!view.thinking && <Choices choices={view.choices} move={move} idle={!view.playing} />}
          {question && view.playing && <Shortcuts move={move} />}
        </section>
        {view.playing && !headline && (
          <div class="row pen">
            <OwnWords hint={question ? t("story-own-answer") : t("story-own-action")} move={move} />
            {view.more.length > 0 && (
              <Button
                icon="more"
                label={t("story-page", { page: "more" })}
                onClick={() => move({ type: "open", page: "more" })}
              />
            )}
          </div>
        )}
      </div>
      <aside class="stack margin">
        {around && (
          <div class="card stack charts">
            <Chart around={around} />
            <Lineup around={around} />
          </div>
        )}
        {hasCompany && !isWatcher && <Chat />}
      </aside>
      {view.board && view.playing && <CommandBoard view={view} board={view.board} move={move} />}
    </div>
  );
}

function Flourish() {
  return (
    <svg class="flourish" viewBox="-100 -14 200 28" aria-hidden="true">
      <path d="M0-9l7 9-7 9-7-9zM14 0q16-16 26-4t-4 10q-6-4 4-6h56M-14 0q-16-16-26-4t4 10q6-4-4-6h-56" />
    </svg>
  );
}

function Asking({ question }: { question: Question }) {
  return (
    <>
      {question === "genre" && <p class="tip">{t("story-english-only")}</p>}
      <h1>{t("story-question", { question })}</h1>
      <p class="muted">{t("story-question-note", { question })}</p>
    </>
  );
}

function Shortcuts({ move }: { move: Move }) {
  return (
    <div class="buttons">
      <Button onClick={() => move({ type: "skip" })}>{t("story-skip")}</Button>
      <Button look="primary" onClick={() => move({ type: "begin" })}>
        {t("story-begin")}
      </Button>
    </div>
  );
}

function Scene({ view }: { view: View }) {
  if (view.scene.length === 0) return null;
  return (
    <div key={view.step} class="stack passage">
      {view.scene.map((paragraph, index) => (
        <p key={index} lang={view.language}>
          {typeset(paragraph)}
        </p>
      ))}
      <ul class="notes">
        {view.notes.map(({ mood, text }, index) => (
          <li key={index} class={mood}>
            {say(text)}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Errands({ around }: { around: Surroundings }) {
  return (
    <ul class="errands" aria-label={t("story-page", { page: "missions" })}>
      {around.missions.map(({ title, place, due }) => (
        <li key={title}>
          <b>{typeset(title)}</b> · {typeset(place)}
          {due !== null && ` · ${t("story-by-day", { day: due })}`}
        </li>
      ))}
    </ul>
  );
}

function soundOf({ notes }: View): Parameters<typeof play>[0] {
  if (notes[0]?.mood === "bad") return "hit";
  return notes.some(({ mood }) => mood === "found") ? "youScored" : "move";
}
