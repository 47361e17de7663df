/** Gathers keys, sticks, the mouse and gamepads into each seat's inputs. */

import type { Point } from "../kit/surface";
import type { Pad } from "./gamepads";
import { bindings } from "./keys";
import { BLOB } from "./physics";
import type { Input, State } from "./rules";
import { capped, minus, plus, STILL, size, times, unit } from "./vectors";

export class Controls {
  /** Where the mouse is while its button is held. It leads the first blob. */
  mouse?: Point;
  readonly sticks = new Map<number, Point>();
  pads: (Pad | undefined)[] = [];
  private held = new Set<string>();

  constructor(
    private state: State,
    private send: (input: Input, at: number) => void,
  ) {}

  /** Someone who plays alone can use any seat's keys, and Space. */
  private rowsOf(seat: number): string[][] {
    if (this.state.settings.players === 1) return seat ? [] : bindings.get();
    return seat < this.state.settings.players ? bindings.get().slice(seat, seat + 1) : [];
  }

  key(code: string, isDown: boolean, at: number): boolean {
    const seat = this.state.blobs.findIndex(({ seat }) => this.rowsOf(seat).flat().includes(code));
    if (seat < 0) {
      const isDash = code === "Space" && this.state.settings.players === 1;
      if (isDash && isDown) this.dash(0, at);
      return isDash;
    }
    if (isDown) this.held.add(code);
    else this.held.delete(code);
    this.steer(seat, at);
    if (isDown && this.rowsOf(seat).some((row) => row.at(-1) === code)) this.dash(seat, at);
    return true;
  }

  dash(seat: number, at: number): void {
    this.send({ kind: "dash", seat }, at);
  }

  steer(seat: number, at: number): void {
    this.send({ kind: "steer", seat, steer: this.wayOf(seat) }, at);
  }

  private wayOf(seat: number): Point {
    const held = (action: number) =>
      Number(this.rowsOf(seat).some((row) => this.held.has(row[action] ?? "")));
    const blob = this.state.blobs[seat];
    const ways = [
      unit({ x: held(3) - held(1), y: held(2) - held(0) }),
      this.sticks.get(seat),
      this.pads[seat]?.steer,
      seat === 0 && blob && this.mouse ? capped(times(minus(this.mouse, blob.at), 1 / BLOB)) : STILL,
    ];
    return capped(ways.reduce<Point>((sum, way) => plus(sum, way ?? STILL), STILL));
  }

  /** For each frame of play. It compares with the state, since the loop drops what is sent in a pause. */
  update(at: number): void {
    for (const { seat, isComputer, steer } of this.state.blobs) {
      const isVacant = seat >= this.state.settings.players && !this.pads[seat];
      if (isVacant !== isComputer) this.send({ kind: "driver", seat, isComputer: isVacant }, at);
      if (!isVacant && size(minus(this.wayOf(seat), steer)) > 0.001) this.steer(seat, at);
      if (this.pads[seat]?.dashes) this.dash(seat, at);
    }
  }
}
