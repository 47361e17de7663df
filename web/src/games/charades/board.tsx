import "./board.css";
import { useEffect, useRef } from "preact/hooks";
import type { View } from "../../generated/charades";
import { t } from "../../lib/i18n";
import { PartyFrame } from "../../party/frame";
import { useTable } from "../../room/context";
import { Acting } from "./acting";
import { headlineOf } from "./billing";
import { useCues, WARNING_SECONDS } from "./cues";
import { Finale } from "./finale";
import { Ready } from "./ready";
import { Review, resultOf } from "./review";
import { colorOf } from "./teams";
import { Totals } from "./totals";
import { Watching } from "./watching";

export function Board() {
  const { view, table, nameOf } = useTable<View>();
  const clock = useCues();
  const before = useRef(view.phase);
  useEffect(() => {
    before.current = view.phase;
  }, [view.phase]);

  const scene = () => {
    if (table.outcome) return <Finale />;
    if (view.phase === "review") return <Review key={view.step} isFresh={before.current === "acting"} />;
    if (view.ends_at === null) return <Ready key={view.step} />;
    if (view.word === null) return <Watching endsAt={view.ends_at} />;
    return <Acting word={view.word} endsAt={view.ends_at} />;
  };
  return (
    <PartyFrame
      name="charades"
      title={table.outcome ? undefined : t("charades-round", { round: view.round, rounds: view.rounds })}
      bar={<Totals />}
      status={statusOf(view, nameOf(view.actor))}
    >
      <div class={`house ${clock === "early" ? "" : "late"}`} style={{ "--team": colorOf(view.team) }}>
        {scene()}
        {clock === "alarm" && <p class="alarm">{t("charades-warning", { seconds: WARNING_SECONDS })}</p>}
      </div>
    </PartyFrame>
  );
}

function statusOf(view: View, actor: string): string {
  const last = view.cards.at(-1);
  if (view.phase === "review") return `${t("charades-time-up")} ${resultOf(view)}`;
  if (view.word !== null) return t("charades-text-act", { word: view.word });
  if (!last) return headlineOf(view, actor);
  const card = { number: view.cards.length, word: last.word };
  return last.got ? t("charades-text-got", card) : t("charades-text-skipped", card);
}
