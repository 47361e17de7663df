import "./board.css";
import { useEffect, useState } from "preact/hooks";
import type { Action, View } from "../../generated/tic-tac-toe";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { Chat } from "../../room/chat";
import { useTable } from "../../room/context";
import { JoinBadge } from "../../room/join-badge";
import { PlayerTag } from "../../room/people";
import { Hud } from "../../room/playing";
import { Verdict } from "../../room/verdict";
import { announce } from "../../ui/toast";

const SIDE = 3;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SIDE, ArrowDown: SIDE };

const placeOf = (cell: number) => ({ row: Math.floor(cell / SIDE), column: cell % SIDE });

export function Board() {
  const { view, table, you, card, act, nameOf, hasCompany, isWatcher } = useTable<View, Action>();
  // Shown before the server has answered.
  const [placed, setPlaced] = useState<{ cell: number; seat: number | null }>();
  const mayMove = view.turn !== null && view.turn === view.you && !table.hold && !table.outcome && !placed;
  const cells = view.cells.map((seat, cell) => seat ?? (cell === placed?.cell ? placed.seat : null));
  const isYours = view.turn === view.you && you.players.length === 1;
  const status = table.outcome ? "" : isYours ? t("your-turn") : t("turn-of", { name: nameOf(view.turn) });
  const labelOf = (cell: number) => {
    const { row, column } = placeOf(cell);
    return t("tic-tac-toe-cell", { cell: `${"ABC"[row]}${column + 1}`, mark: cells[cell] ?? -1 });
  };

  useChange(view.cells, (before) => {
    const cell = view.cells.findIndex((seat, index) => seat !== before[index]);
    if (cell < 0 || table.outcome) return;
    play("move");
    announce(`${labelOf(cell)}. ${status}`);
  });
  useEffect(() => void (status && announce(status)), []);

  const place = async (cell: number) => {
    if (!mayMove || cells[cell] !== null) return;
    setPlaced({ cell, seat: view.you });
    await act({ type: "place", ...placeOf(cell) });
    setPlaced(undefined);
  };
  const moveFocus = (event: KeyboardEvent, cell: number) => {
    const buttons = (event.currentTarget as HTMLElement).parentElement?.querySelectorAll("button");
    buttons?.[cell + (ARROWS[event.key] ?? 0)]?.focus();
  };

  return (
    <div class="tic-tac-toe">
      <Hud>
        <h2 class="grow one-line">{card.name}</h2>
      </Hud>
      <div class="sides">
        <Side seat={0} />
        <Side seat={1} />
      </div>
      <div class="arena">
        <fieldset class="card grid" aria-label={t("tic-tac-toe-board")}>
          <Lines winning={view.line} />
          {cells.map((seat, cell) => (
            <button
              key={cell}
              type="button"
              class={view.line && !view.line.includes(cell) ? "faded" : ""}
              aria-label={labelOf(cell)}
              aria-disabled={!mayMove || seat !== null}
              onClick={() => place(cell)}
              onKeyDown={(event) => moveFocus(event, cell)}
            >
              {seat !== null ? (
                <Mark key="mark" seat={seat} />
              ) : (
                mayMove && <Mark key="ghost" seat={view.you} ghost />
              )}
            </button>
          ))}
        </fieldset>
      </div>
      <div class="stack status">
        {table.outcome ? <Verdict /> : <h1>{status}</h1>}
        {hasCompany && <Chat />}
        {isWatcher && (
          <div class="card join">
            <JoinBadge />
          </div>
        )}
      </div>
    </div>
  );
}

function Side({ seat }: { seat: number }) {
  const { view, room, table, nameOf } = useTable<View>();
  const player = room.players.find((one) => one.seat === seat);
  const isActive = table.outcome ? view.winner === seat : view.turn === seat;
  return (
    <div class={`card row side ${isActive ? "active" : ""}`}>
      <Mark seat={seat} />
      <div class="grow">
        <bdi class="one-line">{nameOf(seat)}</bdi>
        {player?.kind === "bot" ? (
          <span class="tag">{t("level-name", { level: room.level })}</span>
        ) : (
          <PlayerTag player={player ?? { kind: "human" }} />
        )}
      </div>
    </div>
  );
}

function Mark({ seat, ghost }: { seat: number | null; ghost?: boolean }) {
  const paths = seat === 0 ? ["M26 26L74 74", "M74 26L26 74"] : ["M50 23a27 27 0 10.1 0"];
  return (
    <svg class={`mark seat-${seat} ${ghost ? "ghost" : ""}`} viewBox="0 0 100 100" aria-hidden="true">
      {paths.map((path) => (
        <path key={path} d={path} pathLength="1" />
      ))}
    </svg>
  );
}

function Lines({ winning }: { winning: View["line"] }) {
  const middleOf = (cell: number) => `${50 + 100 * placeOf(cell).column} ${50 + 100 * placeOf(cell).row}`;
  return (
    <svg class="lines" viewBox="0 0 300 300" aria-hidden="true">
      {winning && (
        <path class="strike" d={`M${middleOf(winning[0])}L${middleOf(winning[2])}`} pathLength="1" />
      )}
      <path d="M100 12q3 138-1 276M200 12q-3 138 1 276M12 100q138-3 276 1M12 200q138 3 276-1" />
    </svg>
  );
}
