/** Turns what happens in the rules into a picture and sounds. */

import { t } from "../../lib/i18n";
import { wantsStillness } from "../../lib/motion";
import { Effects, label } from "../kit/effects";
import type { Frame } from "../kit/play";
import { drawFallen, drawGround, drawStanding, FALL_TIME, type Squash, splashOf } from "./draw-blob";
import { CLAY, drawRing, hoop, SAND, TURN } from "./draw-ring";
import { lookOf } from "./looks";
import { isTeetering } from "./physics";
import { type Blob, type Happening, type State, secondsOf, standing, untilShrinking } from "./rules";
import { sound } from "./sounds";
import { angleOf, plus, polar, unit } from "./vectors";

/** The canvas, in the ring's units. It reaches past the ring's square, for splashes. */
export const FIELD = 900;

const SLAM_SPEED = 500;
const SPRAY = ["#fff", "#bdeeff"];
/** Milliseconds between two puffs of dust, drops of sweat or crumbs of the ring. */
const PUFF_GAP = 50;

export class Scene {
  private effects = new Effects();
  private dust = new Effects();
  private squashes = new Map<number, Squash>();
  private flags = new Set<string>();
  private time = 0;

  draw(pen: CanvasRenderingContext2D, state: State, { between, elapsed }: Frame): void {
    const isPuffing = Math.floor((this.time + elapsed) / PUFF_GAP) > Math.floor(this.time / PUFF_GAP);
    this.time += elapsed;
    for (const squash of this.squashes.values()) squash.age += elapsed / 1000;
    for (const happening of state.happenings.splice(0)) this.show(happening);
    for (const blob of state.blobs) this.follow(blob, state, isPuffing);
    const left = untilShrinking(state);
    if (this.begins("shrinking", left <= 0)) this.effects.shake(8);
    if (left <= 0 && isPuffing)
      this.dust.burst(polar(Math.random() * TURN, state.radius), [CLAY, SAND], {
        count: 4,
        speed: 60,
        size: 8,
        gravity: 400,
      });

    const isStill = wantsStillness();
    const moment = { state, between, seconds: isStill ? 0 : this.time / 1000 };
    const blobs = standing(state).sort((one, other) => one.at.y - other.at.y);
    pen.translate(FIELD / 2, FIELD / 2);
    this.effects.jolt(pen, elapsed);
    drawRing(pen, state.radius, moment.seconds, Number.isFinite(left));
    for (const blob of blobs) drawGround(pen, blob, moment);
    this.dust.draw(pen, elapsed);
    for (const blob of state.blobs.filter((blob) => !blobs.includes(blob))) {
      const wave = (blob.fallen ?? 0) - FALL_TIME;
      if (wave > 0 && wave < 0.6) hoop(pen, splashOf(blob), 20 + 70 * wave, "#fff", 16 * (0.6 - wave));
      drawFallen(pen, blob, moment);
    }
    for (const blob of blobs)
      drawStanding(pen, blob, moment, isStill ? undefined : this.squashes.get(blob.seat));
    if (state.phase === "ready" || (state.phase === "fight" && secondsOf(state) < 1))
      for (const { seat, at } of blobs) {
        const isYou = seat === 0 && state.settings.players === 1;
        label(pen, isYou ? t("sumo-you") : lookOf(seat).name, plus(at, { x: 0, y: 80 }), isYou ? 46 : 32);
      }
    this.effects.draw(pen, elapsed);
  }

  /** True in the first frame in which something holds. */
  private begins(flag: string, holds: boolean): boolean {
    const isNew = holds && !this.flags.has(flag);
    if (holds) this.flags.add(flag);
    else this.flags.delete(flag);
    return isNew;
  }

  private show(happening: Happening): void {
    if (happening.kind !== "hit") {
      sound(happening.kind);
      return;
    }
    const { seats, at, normal, speed } = happening;
    const isSlam = speed > SLAM_SPEED;
    for (const seat of seats)
      this.squashes.set(seat, {
        angle: angleOf(normal),
        strength: Math.min(0.18 + speed / 3000, 0.4),
        age: 0,
      });
    const colors = ["#fff", ...seats.map((seat) => lookOf(seat).color)];
    this.effects.burst(at, colors, { count: isSlam ? 18 : 6, speed: 160 + speed / 3, size: 8, life: 380 });
    if (isSlam) this.effects.shake(9);
    sound(isSlam ? "slam" : "bump");
  }

  private follow(blob: Blob, state: State, isPuffing: boolean): void {
    const { seat, at, fallen } = blob;
    const isFighting = state.phase === "fight" && fallen === undefined;
    const isOnEdge = isFighting && isTeetering(blob, state.radius);
    if (this.begins(`edge ${seat}`, isOnEdge)) sound("teeter");
    if (this.begins(`dash ${seat}`, isFighting && state.settings.dash && !blob.cooldown) && !blob.isComputer)
      sound("charged");
    if (this.begins(`wet ${seat}`, (fallen ?? 0) > FALL_TIME)) {
      this.effects.burst(splashOf(blob), SPRAY, { count: 28, speed: 240, size: 9, gravity: 380, life: 650 });
      this.effects.shake(6);
      sound("splash");
    }
    if (!isFighting || !isPuffing) return;
    if (isOnEdge)
      this.effects.burst(plus(at, { x: 0, y: -40 }), ["#6fc8f2"], { count: 1, size: 6, gravity: 500 });
    if (blob.dashing || blob.dazed)
      this.dust.burst(plus(at, unit(blob.velocity), -24), ["#fffdf8", "#efcd92"], {
        count: blob.dashing ? 5 : 1,
        speed: 60,
        size: 14,
      });
  }
}
