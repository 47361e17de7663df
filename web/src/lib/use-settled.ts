import { useEffect, useState } from "preact/hooks";

/** Whether `moment` has lasted for `delay` milliseconds. Until then, a tap may be meant for the one before. */
export function useSettled(moment: string | number, delay: number, { atFirst = false } = {}): boolean {
  const [settled, setSettled] = useState(atFirst ? moment : undefined);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(moment), delay);
    return () => {
      clearTimeout(timer);
      setSettled(undefined);
    };
  }, [moment]);
  return settled === moment;
}
