import "./board.css";
import { BoardFrame } from "../../board/frame";
import { Stat } from "../../board/sides";
import { useKeys } from "../../board/use-keys";
import { useReveal } from "../../board/use-reveal";
import { useTurn } from "../../board/use-turn";
import type { Action, Face, View } from "../../generated/coin-flip";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { RoomContext } from "../../room/context";
import { FaceIcon } from "./art";

const TOSS_MILLISECONDS = 1200;
/** The discs between the two faces, which give the coin an edge. */
const LAYERS = [-2, -1, 0, 1, 2];

const flipsOf = (view: View) => view.heads + view.tails;
const angleOf = (view: View) => (view.recent.at(-1) === "tails" ? "180deg" : "0deg");

export function Board() {
  const { shown, coming, room } = useReveal(flipsOf, TOSS_MILLISECONDS);
  const { mayMove, move } = useTurn<Action>(0);
  const mayFlip = mayMove && !coming;
  const flip = () => mayFlip && move({ type: "flip" });
  useKeys((key) => key === " " && document.activeElement === document.body && Boolean(flip()));
  useChange(coming && flipsOf(coming), () => coming && play("tick"));
  useChange(flipsOf(shown), () => play(shown.streak > 2 ? "youScored" : "someoneScored"));

  const face = shown.recent.at(-1);
  const result = face ? t("coin-flip-result", { face, streak: shown.streak }) : t("coin-flip-call");
  const stats = (
    <>
      <Stat label={t("coin-flip-face", { face: "heads" })}>{shown.heads}</Stat>
      <Stat label={t("coin-flip-face", { face: "tails" })}>{shown.tails}</Stat>
      <Stat label={t("coin-flip-longest")}>{shown.longest_streak}</Stat>
    </>
  );
  // Never `disabled`, which would take the keyboard's focus away at each flip.
  const button = (
    <button type="button" class="button primary throw" aria-disabled={!mayFlip} onClick={flip}>
      {t("coin-flip-flip")}
    </button>
  );
  return (
    <RoomContext.Provider value={room}>
      <BoardFrame
        name="coin-flip"
        top={stats}
        status={coming ? t("coin-flip-in-the-air") : result}
        controls={shown.you !== null && button}
        headline={t("coin-flip-ending", { count: flipsOf(shown) })}
        endless
      >
        <div class="card square-stage">
          <Toss shown={shown} coming={coming} onTap={flip} />
          <Recent faces={shown.recent} flips={flipsOf(shown)} />
        </div>
      </BoardFrame>
    </RoomContext.Provider>
  );
}

function Toss({ shown, coming, onTap }: { shown: View; coming?: View; onTap(): void }) {
  const target = coming ?? shown;
  return (
    <div
      key={flipsOf(target)}
      class={`toss ${coming ? "flying" : ""}`}
      style={{ "--from": angleOf(shown), "--to": angleOf(target), "--time": `${TOSS_MILLISECONDS}ms` }}
      aria-hidden="true"
      onClick={onTap}
    >
      <div class="shadow" />
      <div class="coin">
        {LAYERS.map((layer) => (
          <i key={layer} style={{ "--layer": layer }} />
        ))}
        <FaceIcon face="heads" />
        <FaceIcon face="tails" />
      </div>
    </div>
  );
}

function Recent({ faces, flips }: { faces: Face[]; flips: number }) {
  return (
    <ol class="recent" aria-label={t("coin-flip-recent")}>
      {faces.map((face, index) => (
        <li key={flips - faces.length + index}>
          <FaceIcon face={face} />
          <span class="unseen">{t("coin-flip-face", { face })}</span>
        </li>
      ))}
    </ol>
  );
}
