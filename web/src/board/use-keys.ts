import { useLayoutEffect } from "preact/hooks";

/** Hears the keys that are meant for the board, in lower case. `onKey` says whether it used one. */
export function useKeys(onKey: (key: string) => boolean): void {
  // Renewed before the paint, or a quick second key would meet the state before the first.
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent) => {
      const isElsewhere = (event.target as HTMLElement).closest("input, textarea, dialog");
      if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
      if (onKey(event.key.toLowerCase())) event.preventDefault();
    };
    addEventListener("keydown", hear);
    return () => removeEventListener("keydown", hear);
  });
}
