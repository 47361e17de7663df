import "./acting.css";
import { useState } from "preact/hooks";
import { useKeys } from "../../board/use-keys";
import type { Action, View } from "../../generated/charades";
import { t } from "../../lib/i18n";
import { useTapGuard } from "../../lib/use-tap-guard";
import { useParty } from "../../party/use-party";
import { Countdown } from "../../room/countdown";
import { Icon } from "../../ui/icon";
import { Fate } from "./fate";
import { useTilt } from "./use-tilt";
import { WordCard } from "./word-card";

/** The actor's screen while the clock runs. */
export function Acting({ word, endsAt }: { word: string; endsAt: number }) {
  const { view, table, act } = useParty<View, Action>();
  const { step, cards } = view;
  const { isOpen, admit } = useTapGuard(step);
  const [sent, setSent] = useState<{ step: number; got: boolean }>();
  const [firstSeen] = useState(cards.length);
  const decided = sent?.step === step ? sent.got : undefined;

  const decide = (got: boolean) => {
    if (decided !== undefined || table.hold) return false;
    setSent({ step, got });
    act({ type: got ? "got" : "skip", step }).then((accepted) => accepted || setSent(undefined));
    return true;
  };
  const tap = (got: boolean) => admit() && decide(got);
  useKeys((key) => {
    const isArrow = key === "arrowup" || key === "arrowdown";
    if (isArrow) tap(key === "arrowup");
    return isArrow;
  });
  const tilt = useTilt((lean) => decide(lean === "up"));

  const last = cards.at(-1);
  const note = last ? <Fate key={cards.length} {...last} /> : t("charades-part", { part: "actor", team: "" });
  // The card that was just decided keeps its key, and so its flight, when the next one arrives.
  const inSight = [...cards, { word, got: decided }]
    .map((card, place) => ({ ...card, place }))
    .slice(Math.max(firstSeen, cards.length - 1));
  return (
    <div class="scene hand" data-tilt={tilt}>
      <div class="deck">
        {inSight.map(({ word, got, place }) => (
          <WordCard key={place} word={word} got={got} onSwipe={decide} />
        ))}
      </div>
      <p class="last-word">
        {tilt === "spent" ? <span class="tip">{t("charades-tilt-upright")}</span> : note}
      </p>
      <button type="button" class="button call skipped" aria-disabled={!isOpen} onClick={() => tap(false)}>
        <Icon name="skip" />
        {t("charades-skip")}
      </button>
      <Countdown endsAt={endsAt} duration={view.turn_time} urgent />
      <button type="button" class="button call got" aria-disabled={!isOpen} onClick={() => tap(true)}>
        <Icon name="check" />
        {t("charades-got")}
      </button>
    </div>
  );
}
