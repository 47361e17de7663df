import "./board.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { placeOf } from "../../board/cells";
import { BoardFrame } from "../../board/frame";
import { Side } from "../../board/sides";
import { useTurn } from "../../board/use-turn";
import type { Action, View } from "../../generated/battleships";
import { t } from "../../lib/i18n";
import { useChange } from "../../lib/use-change";
import { useTable } from "../../room/context";
import { Button } from "../../ui/button";
import { cellOf, SIDE } from "./berths";
import { Harbour } from "./harbour";
import { playShot, reportOf } from "./report";
import { resultOf, Sea } from "./sea";
import { Tally } from "./tally";
import { type Placing, usePlacing } from "./use-placing";

/** Long enough to watch a shot land, and for the computer to answer before the boards would swap. */
const LINGER = 1_400;

export function Board() {
  const { view, you, nameOf } = useTable<View>();
  const { mayMove, move, pending, status } = useTurn<Action>(view.turn);
  const placing = usePlacing();
  const [large, enlarge] = useLargeSea(view);

  const reports = [0, 1].flatMap((seat) => {
    const shot = view.waters[1 - seat]?.shots.at(-1);
    return shot ? [{ seat, shot, text: reportOf(shot, nameOf(seat)) }] : [];
  });
  const latest = reports.find(({ seat }) => seat === view.last);
  useChange(view.waters[0].shots.length + view.waters[1].shots.length, () => {
    if (latest) playShot(latest.shot, latest.seat === view.you);
  });

  const headline = () => {
    if (view.stage !== "placing") return status;
    if (view.you === null) return t("battleships-hiding");
    if (!placing) return t("battleships-waiting", { name: nameOf(1 - view.you) });
    return you.players.length > 1
      ? t("battleships-hide-named", { name: nameOf(view.you) })
      : t("battleships-hide");
  };
  const sides = view.waters.map((waters, seat) => (
    <Side key={seat} seat={seat} active={view.stage === "placing" ? !waters.ready : view.turn === seat}>
      <Tally waters={waters} />
    </Side>
  ));
  const log = view.stage === "firing" && (
    <div class="reports">
      {mayMove && !latest && <p>{t("battleships-pick-target")}</p>}
      {reports.map(({ seat, shot, text }) => (
        <p key={seat} class={resultOf(shot)}>
          {text}
        </p>
      ))}
    </div>
  );
  const fire = (cell: number) => move({ type: "fire", ...placeOf(cell, SIDE) });
  return (
    <BoardFrame
      name={`battleships ${placing ? "placing" : ""}`}
      top={sides}
      status={headline()}
      news={reports.map(({ text }) => text).join(" ")}
      controls={placing ? <Dock placing={placing} /> : log}
    >
      {view.waters.map((waters, seat) => {
        const isOwn = seat === view.you;
        const name = isOwn ? t("battleships-your-fleet") : t("battleships-fleet-of", { name: nameOf(seat) });
        const whose = seat === (view.you ?? 0) ? "own" : "foreign";
        return (
          <div key={seat} class={`waters seat-${seat} ${whose} ${seat === large ? "large" : "small"}`}>
            <Sea
              waters={waters}
              name={name}
              justHit={view.last === 1 - seat}
              isFogged={view.stage === "placing" && !isOwn}
              isHunted={view.turn === 1 - seat}
              placing={isOwn ? placing : undefined}
              onFire={mayMove && !isOwn ? fire : undefined}
              incoming={pending?.type === "fire" && !isOwn ? cellOf(pending) : undefined}
            />
            <Harbour waters={waters} />
            <p class="pennant one-line">{isOwn ? name : nameOf(seat)}</p>
            <p class="pennant again">{t("battleships-tap-again")}</p>
            {seat !== large && (
              <button
                type="button"
                class="enlarge"
                aria-label={t("battleships-enlarge", { fleet: name })}
                onClick={() => enlarge(seat)}
              />
            )}
          </div>
        );
      })}
    </BoardFrame>
  );
}

/** Whose sea is large where both do not fit: the one in use, or the one that was tapped since. */
function useLargeSea({ stage, you, turn, winner, last }: View) {
  const inUse = stage === "placing" ? (you ?? 0) : 1 - (turn ?? you ?? winner ?? 0);
  const [large, setLarge] = useState(inUse);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setLarge(inUse), last === null ? 0 : LINGER);
    return () => clearTimeout(timer);
  }, [inUse, stage]);
  return [large, setLarge] as const;
}

function Dock({ placing }: { placing: Placing }) {
  return (
    <>
      <p class="muted advice">{t("battleships-arrange")}</p>
      <div class="buttons">
        <Button onClick={placing.rotate}>{t("battleships-rotate")}</Button>
        <Button onClick={placing.shuffle}>{t("battleships-shuffle")}</Button>
        <Button look="primary" disabled={!placing.isComplete} onClick={placing.confirm}>
          {t("battleships-ready")}
        </Button>
      </div>
    </>
  );
}
