import "./arms.css";
import type { Hand, Round, View } from "../../generated/rock-paper-scissors";
import { t } from "../../lib/i18n";
import { useTable } from "../../room/context";
import { Icon } from "../../ui/icon";
import { BURST, HANDS, HandArt, HandIcon } from "./hand";

export const SHAKE_MILLISECONDS = 1200;

const SEATS = [0, 1];

/** How a round was decided, and for whom. */
export function useRoundWords(round: Round | null): [how: string, who: string] {
  const { you, nameOf } = useTable();
  if (!round?.hands.every(Boolean)) return ["", ""];
  const { winner, hands } = round;
  if (winner === null) return [t("rock-paper-scissors-tie"), ""];
  return [
    t("rock-paper-scissors-how", { hand: hands[winner] ?? "" }),
    winner === you.seat && you.players.length === 1
      ? t("rock-paper-scissors-round-yours")
      : t("rock-paper-scissors-round-won", { name: nameOf(winner) }),
  ];
}

interface StageProps {
  view: View;
  /** The round whose hands are open. Without one, the fists are closed. */
  round: Round | null;
  /** Names the round that the fists are shaking for, if they are. */
  shakingFor?: number;
}

export function Stage({ view, round, shakingFor }: StageProps) {
  const { table } = useTable();
  const [how, who] = useRoundWords(round);
  const isShaking = shakingFor !== undefined;
  const seats = SEATS.filter((seat) => view.scored || table.seats[seat]?.kind === "bot");
  return (
    <div
      key={shakingFor}
      class={`card square-stage ${view.scored ? "" : "alone"} ${isShaking ? "shaking" : round ? "open" : ""}`}
      style={{ "--beat": `${SHAKE_MILLISECONDS / HANDS.length}ms` }}
    >
      <div class="ring">
        {seats.map((seat) => (
          <Arm key={seat} seat={seat} round={round} />
        ))}
        {view.score.best_of && (
          <p class="stage-tab">{t("rock-paper-scissors-best-of", { count: view.score.best_of })}</p>
        )}
        {!isShaking && seats.map((seat) => <Readiness key={seat} seat={seat} view={view} />)}
      </div>
      {isShaking ? (
        <Chant />
      ) : view.scored ? (
        <p class="caption">
          <b>{how}</b> <span class="one-line">{round ? who : t("rock-paper-scissors-hidden")}</span>
        </p>
      ) : (
        <Thoughts against={round?.hands.find(Boolean) ?? null} />
      )}
    </div>
  );
}

export function Arm({ seat, round }: { seat: number; round: Round | null }) {
  const winner = round?.winner ?? null;
  return (
    <div class={`arm seat-${seat} ${winner === null ? "" : winner === seat ? "won" : "lost"}`}>
      <svg viewBox="0 0 200 150" aria-hidden="true">
        {winner === seat && (
          <g transform="translate(112 80) scale(.98)">
            <polygon class="burst" points={BURST} />
          </g>
        )}
        <HandArt hand={round?.hands[seat] ?? "rock"} seat={seat} />
      </svg>
    </div>
  );
}

/** That a seat's next hand is fixed; and which it was, if the game ends before it is played. */
function Readiness({ seat, view }: { seat: number; view: View }) {
  const { nameOf } = useTable();
  if (!view.ready[seat]) return null;
  return (
    <p class={`ready seat-${seat}`}>
      <Icon name="lock" />
      {view.score.over
        ? t("rock-paper-scissors-unplayed", { name: nameOf(seat), hand: view.picks[seat] ?? "" })
        : t("rock-paper-scissors-ready")}
    </p>
  );
}

/** One word to each beat of the fists. */
function Chant() {
  return (
    <p class="chant" aria-hidden="true">
      {HANDS.map((hand, beat) => (
        <b key={hand} style={{ "--beats-before": beat }}>
          {t("rock-paper-scissors-hand", { hand })}
        </b>
      ))}
    </p>
  );
}

/** The three hands that the player may have thought of, and how each fares against the computer's. */
function Thoughts({ against }: { against: Hand | null }) {
  // Each hand beats the one before it.
  const resultOf = (hand: Hand) =>
    against && ["ties", "wins", "loses"][(HANDS.indexOf(hand) - HANDS.indexOf(against) + 3) % 3];
  return (
    <ul class="thoughts">
      {HANDS.map((hand) => {
        const result = resultOf(hand);
        return (
          <li key={hand} class={result ?? ""}>
            <HandIcon hand={hand} />
            {t("rock-paper-scissors-hand", { hand })}
            {result && <b>{t("rock-paper-scissors-fares", { result })}</b>}
          </li>
        );
      })}
    </ul>
  );
}
