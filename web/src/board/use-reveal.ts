import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { wantsStillness } from "../lib/motion";
import { RoomContext, useTable } from "../room/context";

/**
 * Keeps a result back while its animation plays: for `duration` milliseconds after `stepOf` changes,
 * or not at all with reduced motion. Render the frame inside a `RoomContext.Provider` of `room`, so
 * that the verdict waits too.
 */
export function useReveal<View>(stepOf: (view: View) => number, duration: number) {
  const parts = useContext(RoomContext);
  const { table, view } = useTable<View>();
  const step = stepOf(view);
  const [landedStep, setLandedStep] = useState(step);
  const views = useRef({ before: view, latest: view });
  const { before, latest } = views.current;
  views.current = { before: stepOf(latest) === step ? before : latest, latest: view };

  useLayoutEffect(() => {
    const timer = setTimeout(() => setLandedStep(step), duration);
    return () => clearTimeout(timer);
  }, [step]);

  const isMoving = landedStep !== step && !wantsStillness();
  const shown = isMoving ? views.current.before : view;
  const shownTable = isMoving ? { ...table, view: shown, outcome: null } : table;
  return {
    /** What has landed. */
    shown,
    /** What is about to land, for the animation alone. */
    coming: isMoving ? view : undefined,
    room: parts && { ...parts, state: { ...parts.state, table: shownTable } },
  };
}
