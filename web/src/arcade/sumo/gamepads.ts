import type { Point } from "../kit/surface";
import { capped, STILL, size, times, unit } from "./vectors";

const DEAD_ZONE = 0.2;
/** Few sticks reach 1 in every direction. */
const FULL_TILT = 0.85;
/** In the standard mapping: the face and shoulder buttons, Start, and the d-pad. */
const DASH_BUTTONS = [0, 1, 2, 3, 4, 5, 6, 7];
const START = 9;
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];

export interface Pad {
  index: number;
  steer: Point;
  /** Each is true only in the reading in which its button went down. */
  dashes: boolean;
  starts: boolean;
  held: number[];
}

function steerOf({ axes: [x = 0, y = 0] }: Gamepad, held: number[]): Point {
  const axis = (less: number, more: number) => Number(held.includes(more)) - Number(held.includes(less));
  const cross = { x: axis(LEFT, RIGHT), y: axis(UP, DOWN) };
  if (size(cross)) return unit(cross);
  const tilt = (size({ x, y }) - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE);
  return tilt > 0 ? capped(times(unit({ x, y }), tilt)) : STILL;
}

/**
 * The pads by seat, after a new reading. A pad takes the first free seat when a button is pressed on it, since
 * browsers also list devices that nobody holds. It keeps that seat when others drop out.
 */
export function seated(before: (Pad | undefined)[], gamepads: (Gamepad | null)[]): (Pad | undefined)[] {
  const connected = gamepads.filter((gamepad): gamepad is Gamepad => !!gamepad?.connected);
  const seats = [0, 1, 2, 3].map((seat) => connected.find(({ index }) => index === before[seat]?.index));
  for (const gamepad of connected) {
    const isUsed =
      gamepad.buttons.some(({ pressed }) => pressed) ||
      (gamepad.mapping === "standard" && size(steerOf(gamepad, [])) > 0.5);
    if (isUsed && !seats.includes(gamepad) && seats.includes(undefined))
      seats[seats.indexOf(undefined)] = gamepad;
  }
  return seats.map((gamepad, seat) => {
    if (!gamepad) return undefined;
    const held = gamepad.buttons.flatMap(({ pressed }, button) => (pressed ? [button] : []));
    const isPressed = (button: number) => held.includes(button) && !before[seat]?.held.includes(button);
    const steer = steerOf(gamepad, held);
    return {
      index: gamepad.index,
      steer,
      held,
      dashes: DASH_BUTTONS.some(isPressed),
      starts: isPressed(START),
    };
  });
}

/** Seats last from the start screen into the game, and through a restart. */
let pads: (Pad | undefined)[] = [];

export function readPads(): (Pad | undefined)[] {
  try {
    pads = seated(pads, [...navigator.getGamepads()]);
  } catch {
    // Some browsers have no gamepads over plain http, or in a frame.
  }
  return pads;
}

/** Between games, pads move up into the seats that others have left. */
export function closeRanks(): void {
  pads = pads.filter(Boolean);
}

/** Start stands for the main button of the screen round `inside`: Play, Go on or Restart. */
export function pressMainButton(inside: Element | null): void {
  inside?.closest(".arcade-shell")?.querySelector<HTMLElement>(".card:not([inert]) .button.primary")?.click();
}
