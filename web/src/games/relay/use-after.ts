import { useEffect, useState } from "preact/hooks";

/** Whether `key` has stayed the same for `delay` milliseconds. */
export function useAfter(delay: number, key: string | number): boolean {
  const [settled, setSettled] = useState<string | number>();
  useEffect(() => {
    setSettled(undefined);
    const timer = setTimeout(() => setSettled(key), delay);
    return () => clearTimeout(timer);
  }, [key]);
  return settled === key;
}
