import { useLayoutEffect } from "preact/hooks";
import { Value } from "./value";

const base = new URL(document.baseURI).pathname;
const currentPath = () => location.pathname.slice(base.length);

/** The address after the base path, such as `room/CDF347`. */
export const path = new Value(currentPath());

const GUARD = "guard";
/** Whether the history entry in view is a guard's, and what Back should do while one is up. */
let onGuardEntry = history.state === GUARD;
let guard: (() => void) | undefined;

/** With `replace`, Back skips the page that is being left. */
export function navigate(to: string, { replace = false } = {}): void {
  history[replace || onGuardEntry ? "replaceState" : "pushState"](null, "", base + to);
  onGuardEntry = false;
  path.set(currentPath());
  scrollTo(0, 0);
}

/** While `active`, Back stays on this page and calls `onBack`. */
export function useBackGuard(active: boolean, onBack: () => void): void {
  useLayoutEffect(() => {
    if (!active) return;
    guard = onBack;
    if (!onGuardEntry) pushGuardEntry();
    return () => {
      guard = undefined;
    };
  }, [active]);
}

function pushGuardEntry(): void {
  history.pushState(GUARD, "");
  onGuardEntry = true;
}

addEventListener("popstate", () => {
  const steppedOffGuard = onGuardEntry && currentPath() === path.get() && !location.hash;
  onGuardEntry = history.state === GUARD;
  if (!steppedOffGuard) {
    path.set(currentPath());
  } else if (guard) {
    pushGuardEntry();
    guard();
  } else {
    // The game is over, and its leftover entry should not swallow the press.
    history.back();
  }
});
