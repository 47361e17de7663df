import "./review.css";
import { useEffect, useState } from "preact/hooks";
import type { Action, View } from "../../generated/charades";
import { t } from "../../lib/i18n";
import { useChange } from "../../lib/use-change";
import { useTapGuard } from "../../lib/use-tap-guard";
import { useParty } from "../../party/use-party";
import { Icon } from "../../ui/icon";
import { MainButton } from "./main-button";
import { Mime } from "./mime";
import { sound } from "./sounds";
import { teamName } from "./teams";

const TIME_UP_SHOWN_FOR = 1_600;
/** More words than this are listed in small print, so that a TV shows them all. */
const ROOMY = 12;

const pointsOf = ({ cards }: View) => cards.filter(({ got }) => got).length;

export const resultOf = (view: View) =>
  t("charades-result", { team: teamName(view.team), points: pointsOf(view) });

/** After a turn. If it has just ended, a screen without controls takes the actor's late taps. */
export function Review({ isFresh }: { isFresh: boolean }) {
  const { view } = useParty<View, Action>();
  const [isBuzzing, setIsBuzzing] = useState(isFresh);
  useEffect(() => {
    const timer = setTimeout(() => setIsBuzzing(false), TIME_UP_SHOWN_FOR);
    return () => clearTimeout(timer);
  }, []);
  if (!isBuzzing) return <Lists />;
  return (
    <div class="splash time-up">
      <Mime team={view.team} pose="shrug" />
      <h1>{t("charades-time-up")}</h1>
    </div>
  );
}

function Lists() {
  const { view, act, ownSeats, nameOf } = useParty<View, Action>();
  const { isOpen, admit } = useTapGuard(view.cards.map(({ got }) => got).join());
  // A shared device that the actor is not on has no seat of its own just now.
  const seat = view.seat ?? ownSeats[0];
  const plays = seat !== undefined;
  const points = pointsOf(view);
  const isLast = view.round === view.rounds && view.team === 1;
  useChange(points, (before) => sound(points > before ? "got" : "skip"));

  const entry = (word: string, card: number, got: boolean) =>
    plays ? (
      <button
        type="button"
        class="entry"
        aria-disabled={!isOpen}
        onClick={() => admit() && act({ type: "correct", card, got: !got }, seat)}
      >
        <bdi>{word}</bdi>
      </button>
    ) : (
      <bdi class="entry">{word}</bdi>
    );
  const list = (got: boolean) => {
    const name = got ? t("charades-got") : t("charades-list-skipped");
    return (
      <section class={`panel words ${got ? "got" : "skipped"}`}>
        <h2>
          <Icon name={got ? "check" : "skip"} />
          <span class="grow">{name}</span>
          <b>{got ? points : view.cards.length - points}</b>
        </h2>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <ul aria-label={name} tabIndex={0}>
          {view.cards.map(
            (card, place) => card.got === got && <li key={place}>{entry(card.word, place, got)}</li>,
          )}
        </ul>
      </section>
    );
  };
  return (
    <div class={`scene review ${view.cards.length > ROOMY ? "many" : ""}`}>
      <header class="outcome">
        <Mime team={view.team} pose={points ? "cheer" : "shrug"} />
        <div>
          <h1>{resultOf(view)}</h1>
          <p>{plays ? t("charades-correct-hint") : t("charades-acted", { name: nameOf(view.actor) })}</p>
        </div>
      </header>
      {list(true)}
      {list(false)}
      <div class="controls">
        {plays ? (
          <MainButton onPress={() => act({ type: "next", step: view.step }, seat)}>
            {isLast ? t("charades-to-result") : t("party-next")}
          </MainButton>
        ) : (
          <p class="waiting">{t("charades-checking")}</p>
        )}
      </div>
    </div>
  );
}
