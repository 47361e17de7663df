/** What a game's screen gets from the shell around it, and the hook that runs its rules. */

import { type ComponentChildren, createContext, type FunctionComponent } from "preact";
import { useContext, useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Definition, Values } from "./fields";
import { Loop, type Rules } from "./loop";

/** What a game's `index.ts` exports. */
export interface ArcadeGame<Settings = Values> {
  definition: Definition<Settings>;
  Art: FunctionComponent;
  /** Fills the shell, a size container called `arcade`. Restart mounts it anew. */
  Play: FunctionComponent<{ settings: Settings }>;
  /** On the start screen, under the options. */
  Extras?: FunctionComponent<{ settings: Settings }>;
  /** The maker's controls for settings that need more than their kind's own. */
  controls?: Record<string, FunctionComponent<ControlProps<Settings>>>;
}

export interface ControlProps<Settings> {
  label: string;
  settings: Settings;
  onChange(value: unknown): void;
}

export interface Ending {
  headline: string;
  /** Brings confetti and a fanfare. */
  isWon: boolean;
  /** Of the winner's banner. */
  color?: string;
  details?: ComponentChildren;
  /** In place of "Restart". */
  againLabel?: string;
}

interface Shell {
  isPaused: boolean;
  /** In the maker, where nothing should be saved. */
  isPreview: boolean;
  pause(): void;
  finish(ending: Ending): void;
}

export const ShellContext = createContext<Shell>({
  isPaused: true,
  isPreview: true,
  pause() {},
  finish() {},
});

export const useShell = () => useContext(ShellContext);

/** The newest value, for a listener that outlives a render. */
export function useLatest<T>(value: T): { current: T } {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

export interface Frame {
  /** How far the game is into its next step, from 0 to 1. */
  between: number;
  /** Milliseconds since the last frame, for effects that are no part of the rules. 0 in a pause. */
  elapsed: number;
}

/** Runs `rules` from `begin()`, and calls `draw` for each frame. */
export function useLoop<State, Input>(
  rules: Rules<State, Input>,
  begin: () => State,
  draw: (state: State, frame: Frame) => void,
) {
  const loop = useMemo(() => new Loop(rules, begin()), []);
  const { isPaused } = useShell();
  const latest = useLatest(draw);
  useLayoutEffect(() => {
    let [last, between] = [performance.now(), 0];
    if (isPaused) loop.pause();
    else loop.advance(last);
    const frame = (clock: number) => {
      // Frames go on in a pause, since a canvas that changes size is blank until drawn.
      if (!isPaused) between = loop.advance(Math.max(clock, last));
      latest.current(loop.state, {
        between,
        elapsed: isPaused ? 0 : Math.max(0, Math.min(clock - last, 100)),
      });
      last = Math.max(clock, last);
      request = requestAnimationFrame(frame);
    };
    let request = requestAnimationFrame(frame);
    return () => cancelAnimationFrame(request);
  }, [isPaused]);
  return loop;
}

/**
 * Keys by their place on the keyboard (`event.code`), without repeats. `onKey` returns true for a key that
 * it has used. A pause or a lost focus lets go of all that are held.
 */
export function useKeyCodes(onKey: (code: string, isDown: boolean, at: number) => boolean): void {
  const { isPaused } = useShell();
  const latest = useLatest(onKey);
  const held = useRef(new Set<string>()).current;
  useEffect(() => {
    if (isPaused) return;
    const listening = new AbortController();
    const release = (code: string, at: number) => held.delete(code) && latest.current(code, false, at);
    const releaseAll = () => {
      for (const code of held) release(code, performance.now());
    };
    const press = (event: KeyboardEvent) => {
      const isTyping =
        event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
      if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!event.repeat && latest.current(event.code, true, event.timeStamp)) held.add(event.code);
      if (held.has(event.code)) event.preventDefault();
    };
    releaseAll();
    addEventListener("keydown", press, listening);
    addEventListener("keyup", (event) => release(event.code, event.timeStamp), listening);
    addEventListener("blur", releaseAll, listening);
    return () => listening.abort();
  }, [isPaused]);
}
