import "./board.css";
import { useState } from "preact/hooks";
import { type Cell, Cells, cellName, placeOf } from "../../board/cells";
import { BoardFrame } from "../../board/frame";
import { Side } from "../../board/sides";
import { useTurn } from "../../board/use-turn";
import type { Action, Piece, Played, View } from "../../generated/checkers";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { useTable } from "../../room/context";
import { toast } from "../../ui/toast";
import { PieceArt, Taken } from "./piece";
import { SIDE, shownWith } from "./shown";
import { useDrag } from "./use-drag";
import { headlineOf, hintOf, newsOf, whyStuck } from "./words";

/** Tells one move from the next, and is the same before and after the server confirms it. */
const idOf = (move: Played | null) => move && `${move.from}-${move.to}`;

export function Board() {
  const { view, nameOf } = useTable<View>();
  const { mayMove, move, pending, status } = useTurn<Action>(view.turn);
  const [picked, setPicked] = useState<number>();
  const [refusals, setRefusals] = useState(0);
  /** The move that was dragged into place, and so has no need to slide. */
  const [dropped, setDropped] = useState<string>();
  useChange(idOf(view.last), (previous) => {
    play(view.last?.taken ? "hit" : view.last?.crowned ? "someoneScored" : "move");
    setPicked(undefined);
    setRefusals(0);
    setDropped((id) => (id === previous ? undefined : id));
  });

  const { cells, last, moves } = shownWith(view, pending);
  const isOwn = (cell: number) => mayMove && cells[cell]?.seat === view.you;
  const canGo = (cell: number) => moves.some(({ from }) => from === cell);
  const tryMove = async (from: number, to: number) => {
    const accepted = await move({ type: "move", from: placeOf(from, SIDE), to: placeOf(to, SIDE) });
    if (!accepted) setRefusals(refusals + 1);
  };
  const pickUp = (cell: number) => {
    if (canGo(cell)) return setPicked(cell);
    toast(whyStuck(cell, moves));
    setRefusals(refusals + 1);
  };
  const { handlers, dragged } = useDrag(isOwn, (from, to) => {
    if (from === to) return pickUp(from);
    if (moves.some((one) => one.from === from && one.to === to)) setDropped(`${from}-${to}`);
    return tryMove(from, to);
  });
  // Where only one piece can move, it is in hand from the start.
  const onlyMover = new Set(moves.map(({ from }) => from)).size === 1 ? moves[0]?.from : undefined;
  const chosen = mayMove ? (dragged?.from ?? picked ?? onlyMover) : undefined;
  const pick = (cell: number) => (isOwn(cell) ? pickUp(cell) : chosen !== undefined && tryMove(chosen, cell));

  const drawPiece = (piece: Piece, cell: number, mustTake: boolean) => {
    const arrival = last?.to === cell ? last : null;
    const [from, to] = [placeOf(arrival?.from ?? cell, SIDE), placeOf(cell, SIDE)];
    const slides = arrival && idOf(arrival) !== dropped;
    const pull = dragged?.from === cell ? dragged : undefined;
    return (
      <span
        key={idOf(arrival) ?? "still"}
        class={classes({
          piece: true,
          slides,
          jumps: arrival?.taken,
          crowned: arrival?.crowned,
          pulled: pull,
        })}
        style={{ "--x": pull?.x ?? from.column - to.column, "--y": pull?.y ?? from.row - to.row }}
      >
        <PieceArt key={mustTake && refusals} piece={piece} class={mustTake && refusals ? "shakes" : ""} />
        {mustTake && <b class="must-take">!</b>}
      </span>
    );
  };
  const squares = cells.map((piece, cell): Cell => {
    const { row, column } = placeOf(cell, SIDE);
    const dark = (row + column) % 2 === 1;
    const mustTake = moves.some(({ from, takes }) => from === cell && takes !== null);
    const target = moves.some(({ from, to }) => from === chosen && to === cell);
    const taken = last && (last.from + last.to) / 2 === cell && last.taken;
    const state = mustTake ? "bound" : cell === chosen ? "chosen" : "";
    const vacant = target ? t("checkers-target") : t("checkers-empty");
    const movable = isOwn(cell) && canGo(cell);
    return {
      label: piece
        ? t("checkers-piece", { seat: piece.seat, rank: piece.king ? "king" : "man", state })
        : vacant,
      enabled: isOwn(cell) || (chosen !== undefined && !piece),
      class: classes({ dark, target, movable, chosen: cell === chosen, left: cell === last?.from }),
      content: (
        <>
          {dark && <small>{cellName(cell, SIDE)}</small>}
          {piece ? drawPiece(piece, cell, mustTake) : taken && <Taken piece={taken} />}
        </>
      ),
    };
  });
  const sides = [0, 1].map((seat) => (
    <Side key={seat} seat={seat} active={view.turn === seat}>
      <PieceArt piece={{ seat, king: false }} />
    </Side>
  ));
  return (
    <BoardFrame
      name="checkers"
      top={sides}
      status={status}
      news={newsOf(view, nameOf)}
      headline={headlineOf(view, nameOf)}
      controls={<p class="hint">{hintOf(view)}</p>}
    >
      <div class="card table">
        <div {...handlers}>
          <Cells class="grid" columns={SIDE} cells={squares} onPick={pick} />
        </div>
      </div>
    </BoardFrame>
  );
}

function classes(when: Record<string, unknown>): string {
  return Object.keys(when)
    .filter((name) => when[name])
    .join(" ");
}
