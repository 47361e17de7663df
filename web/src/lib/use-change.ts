import { useEffect, useRef } from "preact/hooks";

/** Calls `onChange` when `value` differs from the last render's, and not for the first. */
export function useChange<T>(value: T, onChange: (previous: T) => void): void {
  const last = useRef(value);
  useEffect(() => {
    const previous = last.current;
    last.current = value;
    if (previous !== value) onChange(previous);
  }, [value]);
}
