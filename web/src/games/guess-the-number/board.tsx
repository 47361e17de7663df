import "./board.css";
import { BoardFrame } from "../../board/frame";
import { Stat } from "../../board/sides";
import type { Action, Answer, Try, View } from "../../generated/guess-the-number";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { useTable } from "../../room/context";
import { Icon } from "../../ui/icon";
import { Keypad } from "./keypad";
import { NumberLine } from "./number-line";
import { useDraft } from "./use-draft";

/** As many as fit in one row. */
const TRIES_SHOWN = 7;

const hintOf = (one: Try) => t("guess-the-number-hint", one);

export function Board() {
  const { view, table, act } = useTable<View, Action>();
  const { tries, low, high, secret } = view;
  const draft = useDraft();
  const last = tries.at(-1);
  const isFound = last?.answer === "correct";
  const mayGuess = view.you !== null && !table.hold && !table.outcome;
  useChange(tries.length, () => isFound || play(last?.answer === "higher" ? "join" : "hit"));

  const guess = () => {
    const number = draft.read();
    if (!number || !mayGuess) return;
    draft.clear();
    act({ type: "guess", number });
  };
  const left = high - low + 1;
  const stats = (
    <>
      <Stat label={t("guess-the-number-tries")}>{tries.length}</Stat>
      <Stat label={t("guess-the-number-left")}>{left}</Stat>
    </>
  );
  const ending = { number: secret ?? 0, count: tries.length };
  return (
    <BoardFrame
      name="guess-the-number"
      top={stats}
      status={t("guess-the-number-range", { left, low, high })}
      news={last ? `${hintOf(last)}.` : ""}
      controls={view.you !== null && <Keypad draft={draft} low={low} high={high} onGuess={guess} />}
      headline={isFound ? t("guess-the-number-won", ending) : t("guess-the-number-secret", ending)}
    >
      <div class="card stage">
        <p key={tries.length} class={`answer ${last?.answer ?? ""}`}>
          {last && <Arrow answer={last.answer} />}
          {last ? hintOf(last) : t("guess-the-number-question")}
        </p>
        <output class={`ticket ${secret ? "revealed" : draft.number ? "" : "blank"}`}>
          {secret ?? (draft.number || "?")}
        </output>
        <NumberLine
          low={secret ?? low}
          high={secret ?? high}
          pinned={secret ?? draft.number}
          onPoint={mayGuess ? draft.point : undefined}
        />
        {last ? <Tries tries={tries} /> : <p class="tries empty">{mayGuess && t("guess-the-number-how")}</p>}
      </div>
    </BoardFrame>
  );
}

function Tries({ tries }: { tries: Try[] }) {
  return (
    <ol class="tries" aria-label={t("guess-the-number-tries")}>
      {tries.slice(-TRIES_SHOWN).map((one) => (
        <li key={one.number} class={one.answer}>
          <span aria-hidden="true">{one.number}</span>
          <Arrow answer={one.answer} />
          <span class="unseen">{hintOf(one)}</span>
        </li>
      ))}
    </ol>
  );
}

function Arrow({ answer }: { answer: Answer }) {
  return <Icon name={answer === "correct" ? "check" : "send"} />;
}
