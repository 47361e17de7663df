import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { useValue } from "../../lib/value";
import { Button } from "../../ui/button";
import { Sheet } from "../../ui/sheet";
import { useLatest, useShell } from "../kit/play";
import { ACTIONS, isBindable, rebound, USUAL } from "./bindings";
import { bindings, keepBindings, keyName, learnName } from "./keys";
import { lookOf } from "./looks";
import { Portrait } from "./portrait";

/** Changes keys, and shows which of them the keyboard reports at the same time. */
export function KeysSheet({ onClose }: { onClose(): void }) {
  const rows = useValue(bindings);
  const { isPreview } = useShell();
  const [held, setHeld] = useState<string[]>([]);
  const [most, setMost] = useState<string[]>([]);
  /** The key that the next one pressed will replace. */
  const [changing, setChanging] = useState<string>();
  const [isRefused, setIsRefused] = useState(false);
  const choose = (code?: string) => {
    setChanging(code);
    setIsRefused(false);
  };
  /** Returns whether the key was meant for the change. */
  const change = useLatest((code: string) => {
    if (!changing) return false;
    const isLeaving = code === "Escape" || code === "Tab";
    if (isBindable(code)) keepBindings(rebound(rows, changing, code), isPreview);
    if (isBindable(code) || isLeaving) choose();
    else setIsRefused(true);
    return code !== "Tab";
  });
  useLayoutEffect(() => {
    const listening = new AbortController();
    const down = new Set<string>();
    let taken: string | undefined;
    const press = (event: KeyboardEvent) => {
      const { code, repeat, ctrlKey, metaKey, altKey } = event;
      learnName(event);
      if (!repeat && change.current(code)) taken = code;
      // Enter and Space must go on pressing the sheet's own buttons.
      const isTested = isBindable(code) && !/Enter|Space/.test(code) && !(ctrlKey || metaKey || altKey);
      if (isTested || code === taken) event.preventDefault();
      if (repeat || !isBindable(code)) return;
      const now = [...down.add(code)];
      setHeld(now);
      setMost((before) => (now.length >= before.length ? now : before));
    };
    const release = (event: KeyboardEvent) => {
      if (event.code === taken) {
        event.preventDefault();
        taken = undefined;
      }
      down.delete(event.code);
      setHeld([...down]);
    };
    const releaseAll = () => {
      down.clear();
      setHeld([]);
    };
    addEventListener("keydown", press, listening);
    addEventListener("keyup", release, listening);
    addEventListener("blur", releaseAll, listening);
    return () => listening.abort();
  }, []);

  const together = (codes: string[]) => codes.map(keyName).join(" + ");
  return (
    <Sheet title={t("sumo-keys")} onClose={onClose}>
      <p class={isRefused ? "error" : ""} role="status">
        {t("sumo-keys-step", { step: isRefused ? "refused" : changing ? "press" : "choose" })}
      </p>
      <div class="sumo-keys">
        <span />
        {ACTIONS.map((action) => (
          <small key={action}>{t("sumo-action", { action })}</small>
        ))}
        {rows.flatMap((row, seat) => [
          <Portrait
            key={seat}
            seat={seat}
            mood={row.some((code) => held.includes(code)) ? "glad" : "calm"}
          />,
          ...ACTIONS.map((action, place) => {
            const code = row[place] ?? "";
            return (
              <button
                key={action + seat}
                type="button"
                class={`button ${held.includes(code) ? "held" : ""}`}
                style={{ "--accent": lookOf(seat).color }}
                aria-label={`${lookOf(seat).name}, ${t("sumo-action", { action })}: ${keyName(code)}`}
                aria-pressed={code === changing}
                onClick={() => choose(code === changing ? undefined : code)}
              >
                {code === changing ? "…" : keyName(code)}
              </button>
            );
          }),
        ])}
      </div>
      <div class="tip sumo-tester">
        <p>{t("sumo-keys-test")}</p>
        <b>{t("sumo-keys-now", { keys: together(held) || "–" })}</b>
        <b role="status">{t("sumo-keys-most", { count: most.length, keys: together(most) || "–" })}</b>
      </div>
      <p class="muted">{t("sumo-keys-pads")}</p>
      <Button icon="undo" onClick={() => keepBindings(USUAL, isPreview)}>
        {t("arcade-reset")}
      </Button>
    </Sheet>
  );
}
