import { useRef, useState } from "preact/hooks";

const MOST_DIGITS = 3;

/** The number that is being entered. Keys can come faster than renders, so it lives in a ref. */
export function useDraft() {
  const draft = useRef({ number: 0, isTyped: false });
  const [shown, setShown] = useState(0);
  const set = (number: number, isTyped: boolean) => {
    draft.current = { number, isTyped };
    setShown(number);
  };
  return {
    /** 0 while there is none. */
    number: shown,
    read: () => draft.current.number,
    /** A digit after a number that was pointed at starts afresh. */
    point: (number: number) => set(number, false),
    type(digit: number) {
      const { number, isTyped } = draft.current;
      set(isTyped && `${number}`.length < MOST_DIGITS ? 10 * number + digit : digit, true);
    },
    erase: () => set(Math.floor(draft.current.number / 10), true),
    clear: () => set(0, false),
  };
}

export type Draft = ReturnType<typeof useDraft>;
