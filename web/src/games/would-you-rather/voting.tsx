import { useState } from "preact/hooks";
import type { Dilemma, Side } from "../../generated/would-you-rather";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { Button } from "../../ui/button";
import { Guard } from "../../ui/guard";
import { announce } from "../../ui/toast";
import { BallotBox, CrystalBall } from "./art";
import { RevealButton, WaitForHost } from "./host";
import { Picker, Question } from "./options";
import { Tally, Turnout } from "./turnout";
import { useGame } from "./use-game";

export function Voting({ question }: { question: Dilemma }) {
  const { view } = useGame();
  const [isChanging, setIsChanging] = useState(false);
  useChange(view.voted.length, () => play("join"));
  const isVoting = view.seat !== null && (!view.ballot || isChanging);
  return isVoting ? (
    <Booth question={question} onDone={() => setIsChanging(false)} />
  ) : (
    <Guard>
      <Gathering question={question} onChange={() => setIsChanging(true)} />
    </Guard>
  );
}

/** One player's vote, and then their guess. The second step shows nothing of the first. */
function Booth({ question, onDone }: { question: Dilemma; onDone(): void }) {
  const { view, act, isShared, mayHost, nameOf } = useGame();
  const [side, setSide] = useState<Side>();
  const cast = async (side: Side, majority?: Side) => {
    if (await act({ type: "vote", step: view.step, side, majority })) onDone();
  };
  const pick = (side: Side) => {
    if (!view.guess_majority) return cast(side);
    setSide(side);
    announce(t("would-you-rather-guess"));
  };

  if (side)
    return (
      <Guard key="guess">
        <div class="scene guessing night">
          <header>
            <CrystalBall />
            <h1>{t("would-you-rather-guess")}</h1>
          </header>
          <Picker question={question} isGuess onPick={(majority) => cast(side, majority)} />
          <footer>
            <Button icon="back" label={t("would-you-rather-back")} onClick={() => setSide(undefined)} />
            <p class="grow">{t("would-you-rather-guess-note")}</p>
            <span class="tag">{t("points", { points: view.scores[view.seat ?? -1] ?? 0 })}</span>
          </footer>
        </div>
      </Guard>
    );
  return (
    <Guard key="vote">
      <div class="scene">
        <header>
          <h1>
            {isShared
              ? t("would-you-rather-ask-one", { name: nameOf(view.seat) })
              : t("would-you-rather-ask")}
          </h1>
        </header>
        <Picker question={question} isGuess={false} onPick={pick} />
        <footer>
          <Tally />
          {view.ballot ? (
            <Button onClick={onDone}>{t("would-you-rather-keep")}</Button>
          ) : (
            mayHost && <RevealButton />
          )}
        </footer>
      </div>
    </Guard>
  );
}

/** What anyone may see while the votes come in. It is the same whichever way this player voted. */
function Gathering({ question, onChange }: { question: Dilemma; onChange(): void }) {
  const { view, mayHost, isShared, ownSeats } = useGame();
  const awaitsOthers =
    isShared && view.waiting.length > 0 && ownSeats.every((seat) => view.voted.includes(seat));
  const hasVoted = view.ballot !== null || awaitsOthers;
  return (
    <div class={`scene gathering ${hasVoted ? "sealed" : ""}`}>
      <header>
        {hasVoted && <BallotBox votes={1} />}
        <h1>{hasVoted ? t("would-you-rather-sealed") : t("would-you-rather-ask")}</h1>
        {view.ballot && (
          <Button icon="undo" onClick={onChange}>
            {t("would-you-rather-change")}
          </Button>
        )}
      </header>
      <Question question={question} />
      <footer>
        {!hasVoted && <BallotBox votes={view.voted.length} />}
        <Turnout />
        {mayHost ? <RevealButton /> : !view.waiting.length && <WaitForHost />}
      </footer>
    </div>
  );
}
