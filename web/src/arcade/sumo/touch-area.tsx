import "./touch-area.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useShell } from "../kit/play";
import type { Point } from "../kit/surface";
import type { Controls } from "./controls";
import { lookOf } from "./looks";
import { capped, minus, STILL, times } from "./vectors";

/** In CSS pixels, from the stick's middle to full tilt. */
const THROW = 36;

interface Stick {
  finger: number;
  base: Point;
  knob: Point;
}

/** One person's part of the screen. The first finger is a stick, wherever it lands, and any other dashes. */
export function TouchArea({ seat, controls }: { seat: number; controls: Controls }) {
  const { isPaused } = useShell();
  const area = useRef<HTMLDivElement>(null);
  // Two fingers can land before the next render.
  const stick = useRef<Stick | undefined>(undefined);
  const [shown, setShown] = useState<Stick>();
  const hold = (next: Stick | undefined, at: number) => {
    stick.current = next;
    setShown(next);
    controls.sticks.set(seat, times(next?.knob ?? STILL, 1 / THROW));
    controls.steer(seat, at);
  };
  useLayoutEffect(() => hold(undefined, performance.now()), [isPaused]);

  const pointOf = ({ clientX, clientY }: PointerEvent) =>
    minus({ x: clientX, y: clientY }, area.current?.getBoundingClientRect() ?? STILL);
  const press = (event: PointerEvent) => {
    if (event.pointerType === "mouse") return;
    if (stick.current) controls.dash(seat, event.timeStamp);
    else hold({ finger: event.pointerId, base: pointOf(event), knob: STILL }, event.timeStamp);
  };
  const drag = (event: PointerEvent) => {
    if (event.pointerId !== stick.current?.finger) return;
    const knob = capped(minus(pointOf(event), stick.current.base), THROW);
    // The base trails a finger that goes further, so that turning back is always a short way.
    hold({ finger: event.pointerId, base: minus(pointOf(event), knob), knob }, event.timeStamp);
  };
  const lift = (event: PointerEvent) =>
    event.pointerId === stick.current?.finger && hold(undefined, event.timeStamp);
  return (
    <div
      ref={area}
      class={`area seat-${seat}`}
      style={{ "--seat": lookOf(seat).color }}
      onPointerDown={press}
      onPointerMove={drag}
      onPointerUp={lift}
      onPointerCancel={lift}
    >
      <div
        class={`stick seat-${seat} ${shown ? "held" : ""}`}
        style={shown && { inset: `${shown.base.y}px auto auto ${shown.base.x}px` }}
      >
        <i style={shown && { translate: `${shown.knob.x}px ${shown.knob.y}px` }} />
      </div>
    </div>
  );
}
