import { wantsStillness } from "../../lib/motion";
import { synth } from "../../lib/synth";
import { Effects } from "../kit/effects";
import type { Point, Surface } from "../kit/surface";
import { drawLines, drawMeadow } from "./ground";
import { CREAM, clamp, cord, LIGHT_MUD, MUD, mix, oval, type Pen, placed, ROPE, shape, TEAMS } from "./paint";
import { cheering, GROUND, landingTime, type Moment, pulling, RANKS, seatInMud, tumbling } from "./poses";
import { drawArms, drawPuller, type Mood, type Pose } from "./puller";
import { type Bout, lineOf, SIDES, type Side, type State, signOf, WIDTH } from "./rules";

const DEPTH = 150;
const ROPE_END = 140;
const SPLASH = { from: 900, to: 140, seconds: 0.35, wave: "noise", volume: 0.6 } as const;

/** Draws the field, and keeps what only the eye needs: a rope that eases, and how hard each team strains. */
export class Scene {
  private effects = new Effects();
  private isFromAbove = false;
  private bout?: Bout;
  private flag = 0;
  private taps = [0, 0];
  private efforts: [number, number] = [0, 0];
  private landed = 0;

  constructor(private surface: Surface) {}

  /** A finger has landed. */
  touch(side: Side, event: PointerEvent): void {
    const { x, y } = this.surface.pointOf(event);
    const at = this.isFromAbove
      ? { x: y - WIDTH / 2, y: DEPTH / 2 - x }
      : { x: x - WIDTH / 2, y: y - DEPTH / 2 - 8 };
    this.effects.burst(at, [TEAMS[side], CREAM], { count: 7, speed: 80, size: 2.6, life: 280 });
  }

  draw(state: State, elapsed: number): void {
    const canvas = this.surface.ref.current;
    const isFromAbove = !!canvas && canvas.clientHeight >= canvas.clientWidth;
    const pen = isFromAbove ? this.surface.begin(DEPTH, WIDTH) : this.surface.begin(WIDTH, DEPTH);
    if (!pen) return;
    this.isFromAbove = isFromAbove;
    this.follow(state, elapsed);
    const middle = isFromAbove ? { x: DEPTH / 2, y: WIDTH / 2 } : { x: WIDTH / 2, y: DEPTH / 2 + 8 };
    const time = wantsStillness() ? 0 : state.time;
    placed(pen, middle, isFromAbove ? Math.PI / 2 : 0, () => {
      this.effects.jolt(pen, elapsed);
      drawMeadow(pen, isFromAbove, time);
      drawLines(pen, isFromAbove, lineOf(state.bout));
      const poses = SIDES.map((side) => this.posesOf(state, side, time));
      const each = (draw: typeof drawPuller) => {
        for (const side of SIDES) {
          pen.save();
          pen.scale(signOf(side), isFromAbove ? signOf(side) : 1);
          for (const [rank, pose] of [...(poses[side] ?? []).entries()].reverse())
            draw(pen, side, rank, pose);
          pen.restore();
        }
      };
      if (!isFromAbove) each(drawShadow);
      if (state.bout.result) this.drawRope(pen, state, time);
      each(drawPuller);
      if (!state.bout.result) this.drawRope(pen, state, time);
      each(drawArms);
      each(drawWallow);
      this.effects.draw(pen, elapsed);
    });
  }

  private follow({ bout, time }: State, elapsed: number): void {
    if (bout !== this.bout) Object.assign(this, { bout, flag: 0, taps: [0, 0], efforts: [0, 0], landed: 0 });
    this.flag = mix(bout.flag, this.flag, 0.5 ** (elapsed / 35));
    for (const side of SIDES) {
      const fresh = bout.taps[side] - (this.taps[side] ?? 0);
      this.efforts[side] = clamp(this.efforts[side] * 0.5 ** (elapsed / 380) + fresh * 0.2);
      if (fresh) this.kickUpDust(side, bout.taps[side] % 3);
    }
    this.taps = [...bout.taps];
    if (bout.result && this.landed < RANKS.length && time - bout.result.at >= landingTime(this.landed)) {
      const at = this.onField(bout.result.winner ? 0 : 1, seatInMud(this.landed++, this.isFromAbove));
      const gravity = this.isFromAbove ? 0 : 260;
      this.effects.burst(at, [MUD, LIGHT_MUD], { count: 26, speed: 150, size: 3.4, gravity, life: 600 });
      this.effects.shake(3);
      synth(SPLASH);
    }
  }

  private onField(side: Side, { x, y }: Point): Point {
    return { x: x * signOf(side), y: this.isFromAbove ? y * signOf(side) : y };
  }

  private momentOf(side: Side, mood: Mood, time: number): Moment {
    return {
      isFromAbove: this.isFromAbove,
      gain: this.flag * signOf(side),
      effort: this.efforts[side],
      mood,
      time,
    };
  }

  private kickUpDust(side: Side, rank: number): void {
    const [heel] = pulling(rank, this.momentOf(side, "strain", 0)).feet;
    if (heel)
      this.effects.burst(this.onField(side, heel), ["#fff1dc"], { count: 3, speed: 30, size: 2, life: 320 });
  }

  private posesOf({ bout, time: now }: State, side: Side, time: number): Pose[] {
    const isLosing = bout.flag * signOf(side) < -0.55 * lineOf(bout);
    const moment = this.momentOf(
      side,
      isLosing ? "worry" : this.efforts[side] > 0.12 ? "strain" : "ready",
      time,
    );
    const { result } = bout;
    return RANKS.map((rank) => {
      if (!result) return pulling(rank, moment);
      if (result.winner === side) return cheering(rank, moment);
      return tumbling(rank, moment, wantsStillness() ? Number.POSITIVE_INFINITY : now - result.at);
    });
  }

  private drawRope(pen: Pen, { bout: { result }, time: now }: State, time: number): void {
    const slack = result ? clamp((now - result.at) / 300) : 0;
    const tension = Math.min(...this.efforts);
    const heightAt = (along: number) => {
      const span = Math.max(0, 1 - (along / 50) ** 2);
      const tail = Math.max(0, Math.abs(along) - 126) ** 2 / 14;
      const held =
        span * ((this.isFromAbove ? 0 : 3 * (1 - tension)) + Math.sin(time / 22) * tension * 0.7) + tail;
      return mix(held, (this.isFromAbove ? 0 : GROUND + 2) + Math.sin(along / 13) * 2.5, slack);
    };
    const points = Array.from({ length: ROPE_END + 1 }, (_, place) => place * 2 - ROPE_END).map((along) => ({
      x: this.flag + along,
      y: heightAt(along),
    }));
    cord(pen, points, 3, ROPE);
    pen.setLineDash([0.1, 5]);
    cord(pen, points, 1.7, "#b9853f", 0);
    pen.setLineDash([]);
    placed(pen, { x: this.flag, y: heightAt(0) }, 0, () => {
      const flutter = Math.sin(time / 130) * 1.2;
      shape(pen, this.isFromAbove ? "M0-19l7 19-7 19-7-19z" : `M-8 0h16L${flutter} 23z`, "#ffd83d");
      oval(pen, 0, 0, 3, 3, CREAM);
    });
  }
}

function drawShadow(pen: Pen, _side: Side, _rank: number, { hip, mood }: Pose): void {
  if (mood !== "muddy") oval(pen, hip.x, GROUND + 1.5, 14, 3, "#2b1b3d30", 0);
}

/** The mud closes round whoever has landed in it. */
function drawWallow(pen: Pen, _side: Side, _rank: number, { hip, angle, mood }: Pose): void {
  if (mood !== "muddy") return;
  placed(pen, hip, angle, () => {
    oval(pen, 0, 0, 12, 5, MUD, 0);
    shape(pen, "M-12-3q3-4 6-1.5t6-.5 6 .5 6 1.5");
  });
}
