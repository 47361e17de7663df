/** Which keys steer which seat. Keys are `event.code`s. */

export const ACTIONS = ["up", "left", "down", "right", "dash"] as const;

/** For each seat, a key for each of `ACTIONS`. */
export type Bindings = string[][];

export const USUAL: Bindings = [
  ["KeyW", "KeyA", "KeyS", "KeyD", "KeyE"],
  ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "Slash"],
  ["KeyI", "KeyJ", "KeyK", "KeyL", "KeyO"],
  ["Numpad8", "Numpad4", "Numpad5", "Numpad6", "Numpad0"],
];

/** The others belong to the pause, the browser or the system. */
export const isBindable = (code: unknown) =>
  typeof code === "string" &&
  !/^(Escape|Tab|CapsLock|ContextMenu|Unidentified|F\d+|(Control|Alt|Meta|OS).*|)$/.test(code);

/** What the device has kept, unless it is damaged. */
export function checked(kept: unknown): Bindings {
  const isRow = (row: unknown) =>
    Array.isArray(row) && row.length === ACTIONS.length && row.every(isBindable);
  const isWhole = Array.isArray(kept) && kept.length === USUAL.length && kept.every(isRow);
  return isWhole && new Set(kept.flat()).size === USUAL.flat().length ? kept : USUAL;
}

/** A key that is in use changes places with the old one, so that no action is left without a key. */
export const rebound = (bindings: Bindings, old: string, code: string): Bindings =>
  bindings.map((row) => row.map((one) => (one === old ? code : one === code ? old : one)));
