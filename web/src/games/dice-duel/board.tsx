import "./board.css";
import "./die.css";
import { BoardFrame } from "../../board/frame";
import { Side } from "../../board/sides";
import { useKeys } from "../../board/use-keys";
import { useReveal } from "../../board/use-reveal";
import { useTurn } from "../../board/use-turn";
import type { Action, View } from "../../generated/dice-duel";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { RoomContext, useTable } from "../../room/context";
import { Icon } from "../../ui/icon";
import { Die, Face } from "./die";

const ROLL_MILLISECONDS = 1100;
const SEATS = [0, 1];

const isFinished = (view: View) => view.rolls.every(Boolean);
const stepOf = (view: View) => 2 * view.round + Number(isFinished(view));

export function Board() {
  const { view, you, nameOf } = useTable<View>();
  const { shown, coming, room } = useReveal(stepOf, ROLL_MILLISECONDS);
  const { mayMove, move, status } = useTurn<Action>(view.turn);
  const mayRoll = mayMove && !coming;
  const roll = () => mayRoll && move({ type: "roll" });
  useKeys((key) => key === " " && document.activeElement === document.body && Boolean(roll()));

  const { score, round_winner: winner } = shown;
  const youWonRound = winner !== null && winner === you.seat && you.players.length === 1;
  useChange(coming && stepOf(coming), () => coming && play("hit"));
  useChange(stepOf(shown), () => {
    if (!score.over) play(youWonRound ? "youScored" : winner === null ? "move" : "someoneScored");
  });

  const captionOf = () => {
    const first = shown.rolls.find(Boolean);
    // A finished round is cleared away by the next roll.
    if (!first || (coming && isFinished(shown))) return t("dice-duel-aim");
    if (!isFinished(shown)) return t("dice-duel-to-beat", { total: first.total });
    if (winner === null) return t("dice-duel-round-tied");
    return youWonRound ? t("dice-duel-round-yours") : t("dice-duel-round-won", { name: nameOf(winner) });
  };
  const caption = captionOf();
  const rolled = shown.rolls.map((one, seat) =>
    one
      ? t("dice-duel-dice", { name: nameOf(seat), first: one.dice[0], second: one.dice[1], total: one.total })
      : "",
  );
  const label = score.best_of
    ? t("dice-duel-best-of", { count: score.best_of })
    : t("dice-duel-round", { number: Math.max(view.round, 1) });
  const sides = SEATS.map((seat) => (
    <Side key={seat} seat={seat} active={shown.turn === seat} score={score.wins[seat]}>
      <Face seat={seat} value={5} />
    </Side>
  ));
  // Never `disabled`, which would take the keyboard's focus away at each roll.
  const button = (
    <button type="button" class="button primary throw" aria-disabled={!mayRoll} onClick={roll}>
      {t("dice-duel-roll")}
    </button>
  );
  const isDrawn = score.best_of === null && score.winner === null && score.wins[0] > 0;
  return (
    <RoomContext.Provider value={room}>
      <BoardFrame
        name="dice-duel"
        top={sides}
        status={coming ? t("dice-duel-rolling") : status}
        news={coming ? "" : [...rolled, caption].join(" ")}
        controls={you.seat !== null && button}
        headline={isDrawn ? t("draw") : undefined}
        endless={score.best_of === null}
      >
        <div class="card square-stage" style={{ "--time": `${ROLL_MILLISECONDS}ms` }}>
          <p class="stage-tab">{label}</p>
          {SEATS.map((seat) => (
            <Lane key={seat} seat={seat} shown={shown} coming={coming} />
          ))}
          <p class="caption two-lines">{caption}</p>
        </div>
      </BoardFrame>
    </RoomContext.Provider>
  );
}

/** One seat's half of the tray: its dice, and their total once they lie still. */
function Lane({ seat, shown, coming }: { seat: number; shown: View; coming?: View }) {
  const { round, rolls } = coming ?? shown;
  const roll = rolls[seat];
  const tumbles = round !== shown.round || !shown.rolls[seat];
  const winner = coming ? null : shown.round_winner;
  return (
    <div class={`lane seat-${seat} ${winner === null ? "" : winner === seat ? "won" : "lost"}`}>
      {[0, 1].map((index) => {
        const value = roll?.dice[index];
        const scatter = 4 * round + 2 * seat + index;
        return value ? (
          <Die key={scatter} value={value} seat={seat} scatter={scatter} tumbles={tumbles} />
        ) : (
          <div key={scatter} class="slot" />
        );
      })}
      {roll && !tumbles && (
        <b class="total">
          {winner === seat && <Icon name="crown" />}
          {roll.total}
        </b>
      )}
    </div>
  );
}
