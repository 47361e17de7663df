import "./answers.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../lib/i18n";
import { Icon } from "../../ui/icon";
import { useShell } from "../kit/play";
import { type State, turnOf } from "./rules";
import { Mascot } from "./teams";
import { callOf } from "./words";

/** Shares of the full size of text. The styles set a least size, and past that the stage scrolls. */
const FITS = [1, 0.88, 0.76, 0.66, 0.56, 0.46, 0.36];

/** Text also shrinks until its longest word has a line to itself. */
const sizedFor = (text: string) => ({
  "--letters": (text.match(/\p{Cased}+/gu) ?? []).reduce((most, { length }) => Math.max(most, length), 1),
});

function fit(stage: HTMLElement): void {
  for (const share of FITS) {
    stage.style.setProperty("--fit", `${share}`);
    if (stage.scrollHeight <= stage.clientHeight) return;
  }
  // Not `scrollIntoView`, which would move the maker's page too.
  const right =
    stage.querySelector<HTMLElement>(".right.picked") ?? stage.querySelector<HTMLElement>(".right");
  if (right) stage.scrollTop = right.offsetTop + right.offsetHeight * 1.1 - stage.clientHeight;
}

interface Props {
  state: State;
  onAnswer(answer: number, at: number): void;
  /** Between the question and its answers. */
  children: ComponentChildren;
}

/** One question and its answers. */
export function Stage({ state, onAnswer, children }: Props) {
  const turn = turnOf(state);
  const { source, answers, team, outcome, picked } = turn;
  const { isPaused } = useShell();
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const stage = root.current;
    if (!stage) return;
    fit(stage);
    const observer = new ResizeObserver(() => fit(stage));
    observer.observe(stage, { box: "border-box" });
    return () => observer.disconnect();
  }, [outcome]);
  useLayoutEffect(() => {
    // The arrow keys then scroll, and Tab reaches the answers. A field of the maker keeps the focus.
    if (document.activeElement?.contains(root.current)) root.current?.focus({ preventScroll: true });
  }, [isPaused]);

  const call = callOf(state, turn);
  return (
    <section ref={root} class="stage" tabIndex={-1}>
      <div class="question" style={sizedFor(source.question)}>
        {call && (
          <p class="call">
            {team !== undefined && <Mascot team={team} />}
            {call}
          </p>
        )}
        <div>
          {source.picture && <img src={source.picture} alt={t("quiz-picture")} draggable={false} />}
          <h2 dir="auto">{source.question}</h2>
        </div>
      </div>
      {children}
      <div class={`answers ${source.picture ? "low" : ""}`} style={sizedFor(source.answers.join(" "))}>
        {answers.map(({ text, isRight }, place) => (
          <AnswerButton
            key={place}
            place={place}
            text={text}
            mark={outcome && (isRight ? "right" : outcome === "late" || place === picked ? "wrong" : "idle")}
            isPicked={place === picked}
            isOpen={state.phase === "asking"}
            onPick={(at) => onAnswer(place, at)}
          />
        ))}
      </div>
    </section>
  );
}

interface AnswerProps {
  place: number;
  text: string;
  mark?: "right" | "wrong" | "idle";
  isPicked: boolean;
  isOpen: boolean;
  onPick(at: number): void;
}

function AnswerButton({ place, text, mark, isPicked, isOpen, onPick }: AnswerProps) {
  // A finger answers as it lifts, since it may have come to scroll. It makes no click while another one rests on the screen.
  const finger = useRef<number | undefined>(undefined);
  const lift = ({ pointerId, pointerType, clientX, clientY, currentTarget, timeStamp }: PointerEvent) => {
    const isOnIt = (currentTarget as Element).contains(document.elementFromPoint(clientX, clientY));
    if (pointerType === "touch" && pointerId === finger.current && isOnIt) onPick(timeStamp);
  };
  return (
    <button
      type="button"
      class={`answer ${mark ?? ""} ${isPicked ? "picked" : ""}`}
      style={{ "--place": place }}
      aria-disabled={!isOpen}
      onPointerDown={({ pointerId }) => {
        finger.current = isOpen ? pointerId : undefined;
      }}
      onPointerUp={lift}
      onClick={({ timeStamp }) => onPick(timeStamp)}
    >
      <kbd>
        {mark === "right" && <Icon name="check" label={t("quiz-mark-right")} />}
        {mark === "wrong" && <Icon name="close" label={t("quiz-mark-wrong")} />}
        {!mark && place + 1}
      </kbd>{" "}
      <span dir="auto">{text}</span>
    </button>
  );
}
