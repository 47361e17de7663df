import "./options.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useKeys } from "../../board/use-keys";
import type { Dilemma, Side } from "../../generated/would-you-rather";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { Crowd, Mascot } from "./art";
import { SIDES } from "./sides";
import { useFit } from "./use-fit";

/** Long enough to see that the right one was hit, and too short for a neighbour. */
const PICK_SHOWN_FOR = 450;
const KEYS: Record<string, Side> = { a: "a", 1: "a", b: "b", 2: "b" };

export function Words({ text }: { text: string }) {
  return (
    <span class="words">
      <bdi>{text}</bdi>
    </span>
  );
}

function Face({ side, text, children }: { side: Side; text: string; children: ComponentChildren }) {
  return (
    <>
      {children}
      <span class="unseen">{side.toUpperCase()}: </span>
      <Words text={text} />
    </>
  );
}

export const Or = () => <span class="or">{t("would-you-rather-or")}</span>;

/** The two options, to be read. */
export function Question({ question }: { question: Dilemma }) {
  const option = (side: Side) => (
    <p class={`option ${side}`}>
      <Face side={side} text={question[side]}>
        <Mascot side={side} />
      </Face>
    </p>
  );
  return (
    <div ref={useFit(question.a, question.b)} class="options">
      {option("a")}
      <Or />
      {option("b")}
    </div>
  );
}

interface PickerProps {
  question: Dilemma;
  /** It asks for the majority's pick, not the player's. */
  isGuess: boolean;
  onPick(side: Side): unknown;
}

/** The two options, to be tapped. */
export function Picker({ question, isGuess, onPick }: PickerProps) {
  const ref = useFit(question.a, question.b);
  const [picked, setPicked] = useState<Side>();
  useEffect(() => {
    if (!picked) return;
    play("move");
    const timer = setTimeout(async () => {
      await onPick(picked);
      setPicked(undefined);
    }, PICK_SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [picked]);
  useKeys((key) => {
    const side = SIDES.find((side) => side === KEYS[key]);
    // As a click, so that a held key meets the guard too.
    if (side) ref.current?.querySelector<HTMLElement>(`.option.${side}`)?.click();
    return !!side;
  });
  const option = (side: Side) => (
    <button
      type="button"
      class={`option ${side} ${!picked ? "" : picked === side ? "picked" : "spurned"}`}
      aria-keyshortcuts={side === "a" ? "A 1" : "B 2"}
      onClick={() => setPicked((first) => first ?? side)}
    >
      <Face side={side} text={question[side]}>
        {isGuess ? (
          <Crowd side={side} />
        ) : (
          <Mascot side={side} mood={!picked ? "keen" : picked === side ? "glad" : "glum"} />
        )}
      </Face>
    </button>
  );
  return (
    <div ref={ref} class="options">
      {option("a")}
      <Or />
      {option("b")}
    </div>
  );
}
