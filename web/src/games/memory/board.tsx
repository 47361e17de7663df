import "./board.css";
import { useEffect, useState } from "preact/hooks";
import { type Cell, Cells, cellName, placeOf } from "../../board/cells";
import { BoardFrame } from "../../board/frame";
import { Side, Stat } from "../../board/sides";
import { useTurn } from "../../board/use-turn";
import type { Action, View } from "../../generated/memory";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { preference } from "../../lib/storage";
import { useChange } from "../../lib/use-change";
import { useValue } from "../../lib/value";
import { useTable } from "../../room/context";
import { Card, Token } from "./card";

const SIDE = 4;
/** How long a missed pair stays up if nobody picks. */
const GLIMPSE = 1_800;

const fewestTries = preference<number | null>("memory-best", null);

export function Board() {
  const { view, table, nameOf } = useTable<View>();
  const { mayPick, pick, lifted, status } = usePicks();
  const turnedBack = useTurnedBack(view);
  const isSolo = view.pairs.length === 1;
  useChange(`${view.tries} ${view.open}`, () => {
    if (view.last?.paired) play(view.last.seat === view.you ? "youScored" : "someoneScored");
    else play("move");
  });

  const cells = view.cards.map((card, cell): Cell => {
    const face = turnedBack.includes(cell) ? null : card.face;
    const isWon = card.owner !== null;
    const named = { face: face ?? "down", name: nameOf(card.owner) };
    const tried = view.last?.cells.includes(cell) && (view.last.paired ? "paired" : "missed");
    return {
      label: isWon ? t("memory-card-won", named) : t("memory-card", named),
      enabled: mayPick && !isWon && cell !== view.open && !lifted.includes(cell),
      class: `${isWon ? "won" : ""} ${tried || ""} ${lifted.includes(cell) ? "lifted" : ""}`,
      content: <Card face={face} owner={isSolo ? null : card.owner} />,
    };
  });
  const sides = view.pairs.map((pairs, seat) => (
    <Side key={seat} seat={seat} active={view.turn === seat} score={pairs}>
      <Token seat={seat} />
    </Side>
  ));
  const progress = (
    <p class="progress">{t("memory-progress", { left: view.pairs_left, tries: view.tries })}</p>
  );
  return (
    <BoardFrame
      name="memory"
      top={isSolo ? <Figures /> : sides}
      status={isSolo && view.you !== null ? t("memory-status", { step: stepOf(view) }) : status}
      news={newsOf(view, nameOf(view.last?.seat ?? null))}
      controls={!isSolo && progress}
      headline={isSolo ? soloEnding(view) : undefined}
    >
      <Cells key={table.number} class="deck" columns={SIDE} cells={cells} onPick={pick} />
    </BoardFrame>
  );
}

/** A quick player's second card need not wait for the server's answer to the first. */
function usePicks() {
  const { view, table, act } = useTable<View, Action>();
  const { mayMove, status } = useTurn<Action>(view.turn);
  const [sent, setSent] = useState<number[]>([]);
  const lifted = sent.filter((cell) => cell !== view.open);
  const pick = async (cell: number) => {
    setSent((cells) => [...cells, cell]);
    await act({ type: "flip", ...placeOf(cell, SIDE) });
    setSent((cells) => cells.filter((other) => other !== cell));
  };
  const mayPick = mayMove && lifted.length + (view.open === null ? 0 : 1) < 2;
  return { mayPick, pick, lifted: table.outcome ? [] : lifted, status };
}

/** The cards of a miss, once they have been up for long enough. */
function useTurnedBack({ last, tries, turn }: View): number[] {
  const [staleTry, setStaleTry] = useState<number>();
  const isMiss = last !== null && !last.paired && turn !== null;
  useEffect(() => {
    const timer = setTimeout(() => setStaleTry(isMiss ? tries : undefined), isMiss ? GLIMPSE : 0);
    return () => clearTimeout(timer);
  }, [isMiss, tries]);
  return isMiss && staleTry === tries ? last.cells : [];
}

function Figures() {
  const { view } = useTable<View>();
  const best = useValue(fewestTries);
  const hasCleared = view.pairs_left === 0 && view.you !== null;
  useEffect(() => {
    if (hasCleared) fewestTries.set(Math.min(view.tries, best ?? view.tries));
  }, [hasCleared]);
  return (
    <>
      <Stat label={t("memory-pairs")}>{view.pairs[0]}</Stat>
      <Stat label={t("memory-left")}>{view.pairs_left}</Stat>
      <Stat label={t("memory-tries")}>{view.tries}</Stat>
      {best !== null && view.you !== null && <Stat label={t("memory-best")}>{best}</Stat>}
    </>
  );
}

function stepOf({ open, last }: View): string {
  if (open !== null) return "second";
  return last ? (last.paired ? "paired" : "missed") : "first";
}

function soloEnding({ pairs_left, tries }: View): string {
  return pairs_left ? t("memory-stopped") : t("memory-cleared", { tries });
}

function newsOf({ cards, open, last }: View, name: string): string {
  const turned = (cell: number) =>
    t("memory-turned", { cell: cellName(cell, SIDE), face: cards[cell]?.face ?? "down" });
  if (!last) return open === null ? "" : turned(open);
  const [first, second] = last.cells;
  const both = { name, first: cellName(first, SIDE), second: cellName(second, SIDE) };
  return `${turned(second)} ${last.paired ? t("memory-paired", both) : t("memory-missed", both)}`;
}
