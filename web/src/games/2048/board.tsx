import "./board.css";
import "./tiles.css";
import { useEffect, useState } from "preact/hooks";
import { cellName } from "../../board/cells";
import { BoardFrame } from "../../board/frame";
import { Stat } from "../../board/sides";
import { useSteering } from "../../board/use-steering";
import type { Action, Direction, View } from "../../generated/2048";
import { t } from "../../lib/i18n";
import { hasMouse } from "../../lib/screen";
import { play } from "../../lib/sound";
import { preference } from "../../lib/storage";
import { useChange } from "../../lib/use-change";
import { useTable } from "../../room/context";
import { Button } from "../../ui/button";
import { Confetti } from "../../ui/confetti";
import { Ladder } from "./ladder";
import { Tiles } from "./tiles";
import { useQueue } from "./use-queue";

const BUTTONS: Direction[] = ["left", "up", "down", "right"];
/** Below this, a new largest tile is no event. */
const FIRST_MILESTONE = 128;

const best = preference("2048-best", 0);

export function Board() {
  const { view, you, nameOf } = useTable<View, Action>();
  const isPlayer = you.seat !== null;
  const largest = Math.max(...view.cells);
  const [bump, setBump] = useState<Direction>();
  const [hasJustWon, setHasJustWon] = useState(false);
  const { enqueue, isBusy } = useQueue((idle) => idle.type === "slide" && setBump(idle.direction));

  const slide = (direction: Direction, isRepeat = false) => {
    // A held key would go on playing long after its release.
    if (isPlayer && !(isRepeat && isBusy())) enqueue({ type: "slide", direction });
  };
  const askForHint = () => enqueue({ type: "hint" });
  useSteering(slide, { h: askForHint });
  useChange(view.moves, () => play(view.last?.points ? "someoneScored" : "move"));
  useChange(largest, () => largest >= FIRST_MILESTONE && play(largest === 2048 ? "win" : "youScored"));
  useChange(view.won, () => setHasJustWon(true));
  useEffect(() => {
    if (isPlayer && view.score > best.get()) best.set(view.score);
  }, [view.score]);

  const top = (
    <>
      <Stat label={t("game-2048-score")}>
        {view.score}
        {!!view.last?.points && (
          <span key={view.moves} class="gain" aria-hidden="true">
            +{view.last.points}
          </span>
        )}
      </Stat>
      {isPlayer && <Stat label={t("game-2048-best")}>{Math.max(best.get(), view.score)}</Stat>}
      <Stat label={t("game-2048-moves")}>{view.moves}</Stat>
    </>
  );
  const controls = (
    <>
      <div class="arrows">
        {BUTTONS.map((direction) => (
          <button
            key={direction}
            type="button"
            class={`button square to-${direction} ${direction === view.hint ? "primary" : ""}`}
            aria-label={t("game-2048-slide", { direction })}
            onClick={() => slide(direction)}
          >
            <Arrow class={`icon ${direction}`} />
          </button>
        ))}
      </div>
      <div class="buttons">
        <Button onClick={askForHint}>{t("game-2048-hint")}</Button>
        {view.won && (
          <Button look="primary" onClick={() => enqueue({ type: "finish" })}>
            {t("board-finish")}
          </Button>
        )}
      </div>
    </>
  );
  return (
    <BoardFrame
      name="twenty-forty-eight"
      top={top}
      status={isPlayer || view.moves > 0 ? statusOf(view, largest) : t("turn-of", { name: nameOf(0) })}
      news={newsOf(view)}
      controls={isPlayer && controls}
      headline={view.won && !isPlayer ? undefined : headlineOf(view)}
    >
      <div
        class={`tray ${bump ? `bump ${bump}` : ""} ${view.over && !view.won ? "lost" : ""}`}
        onAnimationEnd={(event) => event.target === event.currentTarget && setBump(undefined)}
      >
        <Tiles view={view} />
        {view.hint && <Arrow class={`pointer ${view.hint}`} />}
      </div>
      <Ladder largest={largest} />
      {hasJustWon && !view.over && <Confetti />}
    </BoardFrame>
  );
}

function Arrow(props: { class: string }) {
  return (
    <svg class={props.class} viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 3l9 9h-5v9H8v-9H3z" />
    </svg>
  );
}

function statusOf(view: View, largest: number): string {
  if (view.hint) return t("game-2048-try", { direction: view.hint });
  if (view.won) return t("game-2048-play-on");
  if (view.moves === 0) return hasMouse() ? t("game-2048-begin-keys") : t("game-2048-begin-touch");
  return t("game-2048-next", { tile: `${Math.max(2 * largest, FIRST_MILESTONE)}` });
}

function newsOf({ last, cells, hint }: View): string {
  if (!last || hint) return "";
  return t("game-2048-slid", {
    direction: t("game-2048-direction", { direction: last.direction }),
    points: last.points,
    tile: cells[last.added] ?? 0,
    cell: cellName(last.added, 4),
  });
}

function headlineOf({ won, stuck, score }: View): string {
  if (won) return t("game-2048-won", { score });
  return stuck ? t("game-2048-stuck") : t("game-ended");
}
