import "./arena.css";
import "./motion.css";
import { t } from "../../lib/i18n";
import { BombArt, PuffArt } from "./art";
import { beatOf } from "./cues";
import { Marks, placeOf, Seats } from "./seats";
import { useBomb } from "./use-bomb";

const ROOMY_TABLE = 8;

/** The bomb close up where it is held, and from afar the table that it travels round. */
export function Arena() {
  const bomb = useBomb();
  const { view, isHere, isLive, isTicking, isWatcher, nameOf } = bomb;
  const showsTable = view.by_name && (!isHere || (view.losses !== null && !isLive));
  const seats = bomb.table.seats.length;
  const isHot = view.phase === "burst" || (view.phase === "burning" && (isHere || isWatcher));
  return (
    <div
      class={`arena ${view.phase} heat-${view.heat} ${isHot ? "hot" : ""} ${isTicking ? "ticking" : ""}`}
      style={{ "--beat": `${beatOf(view.heat)}ms` }}
    >
      {showsTable ? (
        <div class={`round-table ${seats > ROOMY_TABLE ? "crowded" : ""}`} style={{ "--seats": seats }}>
          <Seats />
          <div class="traveller" style={placeOf(view.holder, bomb)}>
            <Figure />
          </div>
        </div>
      ) : (
        <div class="close-up">
          {view.phase === "burning" && view.passes > 0 && bomb.isShared && <Figure isLeaving />}
          <Figure />
        </div>
      )}
      {view.phase === "burning" && (
        <p key={`heat ${view.heat}`} class="sticker pace">
          {t("word-bomb-heat", { heat: view.heat })}
        </p>
      )}
      {view.passes > 0 && (
        <p key={view.passes} class="sticker passes">
          {t("word-bomb-passes", { passes: view.passes })}
        </p>
      )}
      {view.by_name && !showsTable && isLive && (bomb.isShared || view.losses) && (
        <p key={`holder ${view.holder}`} class="sticker in-hand">
          <bdi class="one-line">{nameOf(view.holder)}</bdi>
          <Marks seat={view.holder} />
        </p>
      )}
    </div>
  );
}

/** Drawn anew for each pass, which makes it land. The one that `isLeaving` flies off meanwhile. */
function Figure({ isLeaving }: { isLeaving?: boolean }) {
  const { phase, heat, step, passes } = useBomb().view;
  const isBurst = phase === "burst";
  const flight = isLeaving ? "leaving" : passes > 0 ? "landing" : "";
  return (
    <div key={step} class={`figure ${isBurst ? "puff" : flight}`}>
      <svg viewBox="0 0 200 200" aria-hidden="true">
        {isBurst ? <PuffArt /> : <BombArt heat={phase === "burning" ? heat : null} />}
      </svg>
      {isBurst && <b>{t("word-bomb-poof")}</b>}
    </div>
  );
}
