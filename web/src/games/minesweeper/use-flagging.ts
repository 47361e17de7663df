import { useEffect, useRef } from "preact/hooks";
import { useKeys } from "../../board/use-keys";

/** Shorter than any browser's own long press. */
const HOLD_MS = 380;
/** A finger that moves further is not holding. */
const DRIFT_PX = 12;

function cellOf(target: EventTarget | null): number | undefined {
  const button = target instanceof Element ? target.closest(".cells > button") : null;
  if (!button?.parentElement) return undefined;
  return [...button.parentElement.querySelectorAll(":scope > button")].indexOf(button);
}

/**
 * Handlers for the element around the grid, which flag by a long press, a right click or the F key.
 * The press is timed here because iOS fires no `contextmenu`. With no square to point at, F calls
 * `onNoCell`.
 */
export function useFlagging(onFlag: (cell: number) => void, onNoCell: () => void) {
  const flag = useRef(onFlag);
  flag.current = onFlag;
  const press = useRef<{ x: number; y: number; timer: number; flagged: boolean } | undefined>(undefined);
  /** Under the mouse or in focus, whichever came last. */
  const pointedAt = useRef<number | undefined>(undefined);

  const stopTiming = () => clearTimeout(press.current?.timer);
  const forgetPress = () => {
    stopTiming();
    press.current = undefined;
  };
  /** Android fires `contextmenu` for the same press that the timer has seen. */
  const flagOnce = (cell: number | undefined) => {
    stopTiming();
    if (cell === undefined || press.current?.flagged) return;
    if (press.current) press.current.flagged = true;
    flag.current(cell);
  };
  useEffect(() => forgetPress, []);
  useKeys((key) => {
    if (key !== "f") return false;
    if (pointedAt.current === undefined) onNoCell();
    else flag.current(pointedAt.current);
    return true;
  });

  return {
    onPointerDown(event: PointerEvent) {
      forgetPress();
      if (event.pointerType === "mouse") return;
      const cell = cellOf(event.target);
      const timer = window.setTimeout(() => flagOnce(cell), HOLD_MS);
      press.current = { x: event.clientX, y: event.clientY, timer, flagged: false };
    },
    onPointerMove({ pointerType, target, clientX, clientY }: PointerEvent) {
      if (pointerType === "mouse") pointedAt.current = cellOf(target);
      const { x = clientX, y = clientY } = press.current ?? {};
      if (Math.hypot(clientX - x, clientY - y) > DRIFT_PX) stopTiming();
    },
    onPointerUp: stopTiming,
    onPointerCancel: stopTiming,
    onPointerLeave() {
      pointedAt.current = cellOf(document.activeElement);
    },
    onFocusIn(event: FocusEvent) {
      pointedAt.current = cellOf(event.target);
    },
    onKeyDown: forgetPress,
    onContextMenu: (event: MouseEvent) => flagOnce(cellOf(event.target)),
    /** Lifting the finger after a long press must not dig as well. */
    onClickCapture(event: MouseEvent) {
      if (press.current?.flagged) event.stopPropagation();
      forgetPress();
    },
  };
}
