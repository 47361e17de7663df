import "./controls.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { Countdown } from "../../room/countdown";
import { Verdict } from "../../room/verdict";
import { Button } from "../../ui/button";
import { Form, LineField } from "../../ui/form";
import { useFreshTap, useMainKey } from "./taps";
import { useBomb } from "./use-bomb";
import { headlineOf, nextUpOf } from "./words";

const LEAD_IN = 3_000;
const LONGEST_ANSWER = 40;

interface ControlsProps {
  isTyping: boolean;
  onTyping(isTyping: boolean): void;
}

/** PASS for whoever holds the bomb, and for the others word of where it is. */
export function Controls({ isTyping, onTyping }: ControlsProps) {
  const bomb = useBomb();
  const { view, act, isHere, isTicking, isOut, ownSeats, hasCompany } = bomb;
  const [draft, setDraft] = useState("");
  const isFresh = useFreshTap();
  const mayPass = isTicking && isHere;
  const mayType = hasCompany && !ownSeats.every(isOut);
  const hasField = isTyping && mayType;
  const pass = async () => {
    const answer = (hasField && draft.trim()) || undefined;
    if (mayPass && (await act({ type: "pass", step: view.step, answer }))) setDraft("");
  };
  const tap = (event: Event) => mayPass && isFresh(event) && pass();
  useMainKey(tap);
  const nextUp = nextUpOf(bomb);
  return (
    <>
      {mayType && !hasField && (
        <Button icon="pencil" look="quiet" onClick={() => onTyping(true)}>
          {t("word-bomb-type")}
        </Button>
      )}
      {hasField && (
        <Entry
          draft={draft}
          mayPass={mayPass}
          onDraft={setDraft}
          onPass={pass}
          onClose={() => onTyping(false)}
        />
      )}
      {isHere && view.phase === "burning" ? (
        <button type="button" class="big-pass" disabled={!mayPass} onClick={tap}>
          <b>{t("word-bomb-pass")}</b> <span class="one-line">{nextUp ?? t("word-bomb-say-first")}</span>
        </button>
      ) : (
        <div class={`card bulletin ${view.by_name && bomb.isYou(bomb.next) ? "alert" : ""}`}>
          {view.lit_at !== null && <Countdown endsAt={view.lit_at} duration={LEAD_IN} urgent />}
          <h2>{headlineOf(bomb)}</h2>
          {view.phase === "burning" && nextUp && <p>{nextUp}</p>}
        </div>
      )}
    </>
  );
}

interface EntryProps {
  draft: string;
  mayPass: boolean;
  onDraft(draft: string): void;
  onPass(): void;
  onClose(): void;
}

/** It stays while others hold the bomb, so a phone's keyboard stays up and the next answer can be ready. */
function Entry({ draft, mayPass, onDraft, onPass, onClose }: EntryProps) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const submit = () => {
    field.current?.focus();
    if (draft.trim()) onPass();
  };
  return (
    <Form class="row entry" onSubmit={submit}>
      <Button icon="close" look="quiet" label={t("word-bomb-stop-typing")} onClick={onClose} />
      <LineField
        field={field}
        label={t("word-bomb-your-answer")}
        value={draft}
        maxLength={LONGEST_ANSWER}
        dir="auto"
        onChange={onDraft}
      />
      <Button icon="send" look="primary" label={t("send")} disabled={!mayPass || !draft.trim()} />
    </Form>
  );
}

/** Who lost. Its buttons come only once it `isSettled`. */
export function Aftermath({ isSettled }: { isSettled: boolean }) {
  const bomb = useBomb();
  const { view, table, hasSeat } = bomb;
  const headline = headlineOf(bomb);
  // The shell's own headline names the winners, which suits a knockout and a game that was cut short.
  const namesWinners = view.by_name && (view.losses !== null || view.phase === "stopped");
  if (table.outcome && isSettled) return <Verdict headline={namesWinners ? undefined : headline} />;
  return (
    <div class="card bulletin">
      <h2>{headline}</h2>
      {isSettled && hasSeat && <NextBomb />}
    </div>
  );
}

function NextBomb() {
  const { view, table, act } = useBomb();
  const next = () => !table.hold && act({ type: "next", step: view.step });
  useMainKey(next);
  return (
    <Button look="primary" icon="play" onClick={next}>
      {t("word-bomb-next-bomb")}
    </Button>
  );
}
