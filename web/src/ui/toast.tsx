import "./toast.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useValue, Value } from "../lib/value";

const SHOWN_FOR = 4_500;

const latest = new Value<{ text: string } | undefined>(undefined);
const spoken = new Value("");

/** Shows a line for a few seconds. */
export function toast(text: string): void {
  latest.set({ text });
}

/** Says a line to screen readers alone. */
export function announce(text: string): void {
  spoken.set(text);
}

export function Toast() {
  const shown = useValue(latest);
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!shown) return;
    // Only the top layer shows above an open dialog.
    element.current?.showPopover?.();
    const timer = setTimeout(() => latest.set(undefined), SHOWN_FOR);
    return () => clearTimeout(timer);
  }, [shown]);
  return shown ? (
    <div ref={element} class="toast" role="alert" popover="manual">
      {shown.text}
    </div>
  ) : null;
}

export function Announcer() {
  return (
    <div class="unseen" role="status">
      {useValue(spoken)}
    </div>
  );
}
