import { useEffect, useRef, useState } from "preact/hooks";
import { useKeys } from "../../board/use-keys";
import { t } from "../../lib/i18n";
import { useSettled } from "../../lib/use-settled";
import { Button } from "../../ui/button";
import { Corrections } from "./marks";
import { isWagerIn, needsHostsWager } from "./teams";
import { useTrivia } from "./use-trivia";
import { WagerSheet } from "./wager";
import { promptOf } from "./words";

/** Reveal turns into Next under the same finger. */
const DOUBLE_TAP = 600;

export function Footer() {
  const trivia = useTrivia();
  return (
    <div class="studio-footer">
      <p class="prompt">{promptOf(trivia)}</p>
      {trivia.mayHost && (
        <>
          <SideButton key={trivia.view.step} />
          <MainButton />
        </>
      )}
    </div>
  );
}

/** The host's controls that have no room on the stage. */
function SideButton() {
  const { view, act, teams, face, isSolo, isOpening } = useTrivia();
  const [isOpen, setOpen] = useState(false);
  const [open, close] = [() => setOpen(true), () => setOpen(false)];
  const hasMarksOnStage = view.phase === "revealed" && face !== "pad" && !isSolo;
  if (hasMarksOnStage) {
    return view.first === null ? null : (
      <Button icon="undo" label={t("trivia-nobody-first")} onClick={() => act({ type: "first" })} />
    );
  }
  if (view.phase === "wager") {
    return face === "pad" && !isSolo && teams.some(needsHostsWager) ? (
      <>
        <Button icon="pencil" label={t("trivia-other-wagers")} onClick={open} />
        {isOpen && <WagerSheet onClose={close} />}
      </>
    ) : null;
  }
  return view.phase === "question" || isOpening ? null : (
    <>
      <Button icon="pencil" onClick={open}>
        {t("trivia-correct")}
      </Button>
      {isOpen && <Corrections onClose={close} />}
    </>
  );
}

function MainButton() {
  const { view, act, teams, own, table } = useTrivia();
  const isSettled = useSettled(view.step, DOUBLE_TAP);
  const isAsking = view.phase === "question";
  const press = () => {
    if (isSettled && !table.hold) act(isAsking ? { type: "reveal" } : { type: "next", step: view.step });
  };
  useHostKeys(press);
  const isEarly = isAsking ? own && !own.has_answered : view.phase === "wager" && !teams.every(isWagerIn);
  const next = view.phase === "board" ? t("trivia-start-round") : t("party-next");
  return (
    <button
      type="button"
      class={`button main-button ${isEarly ? "" : "primary"}`}
      aria-disabled={!isSettled}
      aria-keyshortcuts="Space"
      onClick={press}
    >
      {isAsking ? t("trivia-reveal") : next}
      <span class="key-hint" aria-hidden="true">
        {t("trivia-space")}
      </span>
    </button>
  );
}

/** Space, or a presenter's clicker. A held key counts once, and a button reached by Tab keeps its Space. */
function useHostKeys(press: () => void): void {
  const keys = useRef({ isHeld: false, hasTabbed: false }).current;
  useEffect(() => {
    const listening = new AbortController();
    const release = () => (keys.isHeld = false);
    for (const type of ["keyup", "blur"]) addEventListener(type, release, listening);
    addEventListener("pointerdown", () => (keys.hasTabbed = false), listening);
    return () => listening.abort();
  }, []);
  useKeys((key) => {
    if (key === "tab") keys.hasTabbed = true;
    const isOnButton = keys.hasTabbed && document.activeElement?.matches("button:not(.main-button)");
    if (key === " " ? isOnButton : key !== "arrowright" && key !== "pagedown") return false;
    if (!keys.isHeld) press();
    keys.isHeld = true;
    return true;
  });
}
