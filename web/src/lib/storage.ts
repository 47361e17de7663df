import { Value } from "./value";

/** Storage may be blocked or full. Everything then still works until the page is closed. */
const fallback = new Map<string, unknown>();

export type Scope = "localStorage" | "sessionStorage";

export function recall<T>(name: string, scope: Scope = "localStorage"): T | undefined {
  try {
    const text = window[scope].getItem(`parlor.v1.${name}`);
    if (text !== null) return JSON.parse(text) as T;
  } catch {}
  return fallback.get(scope + name) as T | undefined;
}

export function remember(name: string, value: unknown, scope: Scope = "localStorage"): void {
  try {
    window[scope].setItem(`parlor.v1.${name}`, JSON.stringify(value));
  } catch {
    fallback.set(scope + name, value);
  }
}

/** A value that this device keeps between visits. */
export function preference<T>(name: string, initial: T): Value<T> {
  const value = new Value(recall<T>(name) ?? initial);
  value.watch(() => remember(name, value.get()));
  return value;
}
