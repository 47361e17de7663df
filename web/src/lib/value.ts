import { useLayoutEffect, useReducer } from "preact/hooks";

/** A value that components and other code can watch. */
export class Value<T> {
  private watchers = new Set<() => void>();

  constructor(private current: T) {}

  get(): T {
    return this.current;
  }

  set(value: T): void {
    this.current = value;
    for (const watcher of this.watchers) watcher();
  }

  /** Returns the function that stops the watching. */
  watch(watcher: () => void): () => void {
    this.watchers.add(watcher);
    return () => void this.watchers.delete(watcher);
  }
}

export function useValue<T>(value: Value<T>): T {
  const [, rerender] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => value.watch(rerender), [value]);
  return value.get();
}
