/** This device's keys, and what is printed on them. */

import { t } from "../../lib/i18n";
import { recall, remember } from "../../lib/storage";
import { Value } from "../../lib/value";
import { type Bindings, checked } from "./bindings";

const SIGNS: Record<string, string> = {
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowRight: "→",
  Slash: "/",
  Period: ".",
  Comma: ",",
  Enter: "↵",
  ShiftLeft: "⇧ ◂",
  ShiftRight: "⇧ ▸",
};

export const bindings = new Value(checked(recall("sumo.keys")));

export function keepBindings(next: Bindings, isPreview: boolean): void {
  bindings.set(next);
  if (!isPreview) remember("sumo.keys", next);
}

const printed = new Map<string, string>();

/** Where the browser does not tell the layout, a key that is pressed shows what it types. */
export function learnName({ code, key, shiftKey }: KeyboardEvent): void {
  if (key.length === 1 && !shiftKey) printed.set(code, key);
}

type Keyboard = { getLayoutMap?(): Promise<Map<string, string>> };
(navigator as { keyboard?: Keyboard }).keyboard?.getLayoutMap?.().then(
  (layout) => {
    for (const [code, key] of layout) printed.set(code, key);
    bindings.set(bindings.get());
  },
  // A framed page may not ask, and keeps the US names.
  () => {},
);

export function keyName(code: string): string {
  if (code === "Space") return t("sumo-space");
  if (code.startsWith("Numpad")) return t("sumo-numpad", { key: code.slice("Numpad".length) });
  const sign = printed.get(code);
  return (
    sign?.replace(/[a-z]/, (letter) => letter.toUpperCase()) ??
    SIGNS[code] ??
    code.replace(/^(Key|Digit)/, "")
  );
}

/** Such as "W A S D", or "Num 8 4 5 6". */
export const steeringNames = (row: string[]) =>
  row
    .slice(0, 4)
    .map((code, place) =>
      place && row.every((one) => /^Numpad\d$/.test(one)) ? code.slice(-1) : keyName(code),
    )
    .join(" ");
