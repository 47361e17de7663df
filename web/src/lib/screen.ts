import { useEffect, useLayoutEffect } from "preact/hooks";

/**
 * Pins a running game to the part of the screen that the on-screen keyboard leaves, and keeps
 * gestures from moving, magnifying or reloading it.
 */
export function usePinnedScreen(): void {
  useLayoutEffect(() => {
    const root = document.documentElement;
    const listening = new AbortController();
    const measure = () => {
      if (!visualViewport) return;
      root.style.setProperty("--visible-height", `${visualViewport.height * visualViewport.scale}px`);
      root.style.setProperty("--visible-top", `${visualViewport.offsetTop}px`);
    };
    for (const type of ["resize", "scroll"]) visualViewport?.addEventListener(type, measure, listening);
    // Safari pinches whatever touch-action says.
    document.addEventListener("gesturestart", (event) => event.preventDefault(), listening);
    root.classList.add("pinned");
    measure();
    return () => {
      listening.abort();
      root.classList.remove("pinned");
    };
  }, []);
}

/** Keeps the screen on, where the browser offers that. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const acquire = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    acquire();
    document.addEventListener("visibilitychange", acquire);
    return () => {
      document.removeEventListener("visibilitychange", acquire);
      lock?.then((held) => held?.release());
    };
  }, []);
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title;
  }, [title]);
}

export function hasMouse(): boolean {
  return matchMedia("(hover: hover) and (pointer: fine)").matches;
}
