import "./interludes.css";
import { useEffect, useRef } from "preact/hooks";
import type { Action, View } from "../../generated/sketch";
import { t } from "../../lib/i18n";
import { useTable } from "../../room/context";
import { Avatar } from "../../ui/avatar";
import { Button } from "../../ui/button";
import { gainOf } from "./players";

/** Choices with more characters than this, all told, are set smaller. */
const WORDY = 60;
const LONG_WORD = 12;

/** On the blank paper: the words for the drawer, and for the rest whom they are waiting for. */
export function Choosing() {
  const { view, table, act } = useTable<View, Action>();
  const heading = useRef<HTMLHeadingElement>(null);
  // The heading and not a word, so that an Enter meant for the chat picks nothing.
  useEffect(() => heading.current?.focus(), [view.role]);
  const drawer = table.seats[view.drawer ?? -1];
  if (!view.choices) {
    return (
      <div class="choosing">
        {drawer && <Avatar id={drawer.player} name={drawer.name} />}
        <h2>{t("sketch-choosing", { name: drawer?.name ?? "" })}</h2>
      </div>
    );
  }
  return (
    <div class={`choosing mine ${view.choices.join("").length > WORDY ? "wordy" : ""}`}>
      <h2 ref={heading} tabIndex={-1}>
        {t("sketch-choose")}
      </h2>
      <div class="choices">
        {view.choices.map((word) => (
          <Button key={word} onClick={() => act({ type: "choose", word })}>
            <bdi>{word}</bdi>
          </Button>
        ))}
      </div>
    </div>
  );
}

/** A banner at the foot of the finished picture, which stays in sight. */
export function Reveal() {
  const { view, you } = useTable<View>();
  const ending = view.ending === "time_up" && !view.guessed.length ? "nobody" : (view.ending ?? "");
  const gain = gainOf(view, you.seat);
  return (
    <div class="card row reveal">
      <div class="grow">
        <p>
          {t("sketch-ending", { ending })} {t("sketch-word-was")}
        </p>
        <h2 dir="auto" class={`${view.word}`.length > LONG_WORD ? "long" : undefined}>
          {view.word}
        </h2>
      </div>
      {gain ? <b>+{gain}</b> : null}
    </div>
  );
}
