import "./board.css";
import type { View } from "../../generated/would-you-rather";
import { t } from "../../lib/i18n";
import { PartyFrame } from "../../party/frame";
import { Finale } from "./finale";
import { Reveal, remarkOn } from "./reveal";
import { placeOf, SIDES } from "./sides";
import { useGame } from "./use-game";
import { Voting } from "./voting";
import { Writing } from "./writing";

export function Board() {
  const { view, table } = useGame();
  const { phase, round, rounds, question, seat } = view;
  const [split] = view.splits;
  const key = `${view.step} ${seat}`;
  const isAsking = !table.outcome && phase !== "writing";
  return (
    <PartyFrame
      name="would-you-rather"
      title={isAsking ? t("would-you-rather-round", { round, rounds }) : undefined}
      status={statusOf(view)}
    >
      {table.outcome ? (
        <Finale />
      ) : question ? (
        <Voting key={key} question={question} />
      ) : split ? (
        <Reveal key={key} split={split} />
      ) : (
        <Writing key={key} />
      )}
    </PartyFrame>
  );
}

function statusOf({ question, ballot, waiting, splits: [split] }: View): string {
  if (question && !waiting.length) return t("would-you-rather-all-in");
  if (question) return ballot ? t("would-you-rather-sealed") : t("would-you-rather-text-question", question);
  if (!split) return t("would-you-rather-writing");
  const shares = SIDES.map((side) =>
    t("would-you-rather-text-share", { option: split.question[side], percent: split.percent[placeOf(side)] }),
  );
  return `${remarkOn(split)} ${shares.join(". ")}`;
}
