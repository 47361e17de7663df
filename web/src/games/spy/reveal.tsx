import "./reveal.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { Verdict } from "../../room/verdict";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { Pin, Portrait } from "./art";
import { type Beat, hasReached, useBeat } from "./beats";
import { Commit, Fitted, lettersPerLine, MoveOn, Screen } from "./parts";
import { playTune } from "./sounds";
import { Tally } from "./tally";
import { useSpy } from "./use-spy";
import { Guess } from "./vote";
import { fateOf, headlineOf, isGuessRight } from "./words";

/** All that follows the vote. */
export function Reveal() {
  const { view, table, isShared, hasCompany } = useSpy();
  const [isOnTable, setIsOnTable] = useState(false);
  const isCutShort = view.caught === null || Boolean(table.outcome?.stopped);
  if (isShared && view.seat !== null && view.phase === "guess") return <Guess />;
  // A shared device is still in the hands of whoever had it last. Where there are others, it keeps step with them.
  if (isShared && !hasCompany && !isOnTable && !isCutShort)
    return <Curtain onOpen={() => setIsOnTable(true)} />;
  return <Drama from={isShared && view.guess !== null ? "spy" : "votes"} isInstant={isCutShort} />;
}

function Curtain({ onOpen }: { onOpen(): void }) {
  return (
    <Screen name="lone">
      <div class="middle">
        <Portrait mood="unknown" />
        <h1>{t("spy-moment")}</h1>
        <p class="aside">{t("spy-moment-note")}</p>
      </div>
      <footer class="buttons">
        <Button look="primary" onClick={onOpen}>
          {t("spy-reveal")}
        </Button>
      </footer>
    </Screen>
  );
}

function Drama(pace: { from: Beat; isInstant: boolean }) {
  const { view, nameOf } = useSpy();
  const beat = useBeat(view, pace);
  const story = useNarration(beat);
  if (view.phase === "guess" && beat === "place" && view.seat === view.spy) return <Guess />;
  const name = nameOf(view.spy);
  const isUnmasked = hasReached(beat, "spy");
  return (
    <Screen name="reveal">
      <div class="scene">
        <div class="culprit">
          <Portrait mood={isUnmasked ? fateOf(view) : "unknown"} />
          <div class="grow">
            <h1>
              <span class="aside">{t("spy-spy-is")}</span>{" "}
              {isUnmasked ? (
                <Fitted text={name} letters={lettersPerLine([name], 1.4)} />
              ) : (
                <span class="blank" />
              )}
            </h1>
            <p class={`stamp ${isUnmasked ? fateOf(view) : "withheld"}`}>
              {isUnmasked && t("spy-fate", { fate: fateOf(view) })}
            </p>
          </div>
        </div>
        <Place beat={beat} />
      </div>
      <p class="unseen" role="status">
        {story}
      </p>
      <Tally beat={beat} />
      <footer class="buttons">
        {view.phase === "guess" && beat === "place" && (
          <MoveOn title={t("spy-skip-guess")} note={t("spy-skip-guess-note")} />
        )}
        {beat === "points" && <WayOn />}
      </footer>
    </Screen>
  );
}

function Place({ beat }: { beat: Beat }) {
  const { view, nameOf } = useSpy();
  const place = hasReached(beat, "place") ? view.place : null;
  const isGuessing = beat === "place" && view.phase === "guess";
  return (
    <div key={place} class={`location ${place === null ? "" : "up"}`}>
      <svg class="pin" viewBox="0 0 48 62" aria-hidden="true">
        <Pin />
      </svg>
      <div class="grow">
        <p class="aside">{isGuessing ? t("spy-guessing", { name: nameOf(view.spy) }) : t("spy-place-was")}</p>
        {place === null ? <span class="blank" /> : <Fitted text={place} />}
      </div>
      {view.guess !== null && hasReached(beat, "guess") && (
        <p class={`guessed ${isGuessRight(view) ? "right" : ""}`}>
          <Icon name={isGuessRight(view) ? "check" : "close"} />
          {isGuessRight(view) ? t("spy-guess-right") : t("spy-guess-wrong", { place: view.guess })}
        </p>
      )}
    </div>
  );
}

function WayOn() {
  const { view, table, act, mayHost, hostName } = useSpy();
  if (table.outcome) return <Verdict headline={headlineOf(view, table.outcome.winners)} />;
  if (!mayHost) return <p class="aside">{t("party-waiting-for-one", { name: hostName })}</p>;
  return <Commit send={() => act({ type: "next", step: view.step })}>{t("spy-next-round")}</Commit>;
}

/** Plays each beat's sound, and returns the story so far for a screen reader. */
function useNarration(beat: Beat): string {
  const { view, table, nameOf } = useSpy();
  // Set after the first paint: a live region is silent about what it starts with.
  const [story, setStory] = useState("");
  useEffect(() => {
    const name = nameOf(view.spy);
    const unmasking = `${t("spy-spy-is")} ${name}. ${t("spy-fate", { fate: fateOf(view) })}`;
    const place = view.place === null ? t("spy-guessing", { name }) : `${t("spy-place-was")} ${view.place}`;
    if (hasReached(beat, "spy")) setStory(beat === "spy" ? unmasking : `${unmasking} ${place}`);
    if (beat === "votes") playTune("suspense");
    if (beat === "spy") playTune(view.caught ? "caught" : "escaped");
    if (beat === "place" && view.place !== null) playTune("flip");
    if (beat === "guess") play(isGuessRight(view) ? "youScored" : "hit");
    if (beat === "points" && !table.outcome) play("someoneScored");
  }, [beat, view.place]);
  return story;
}
