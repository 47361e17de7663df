/** Sparks, floating words and screen shake. They are no part of any rules. */

import { wantsStillness } from "../../lib/motion";
import type { Point } from "./surface";

export const INK = "#2b1b3d";
const font = (size: number) => `900 ${size}px ui-rounded, system-ui, Roboto, sans-serif`;

const MOST_PARTICLES = 400;

interface Particle extends Point {
  /** Units a second. */
  vx: number;
  vy: number;
  gravity: number;
  size: number;
  color: string;
  text?: string;
  age: number;
  life: number;
}

export class Effects {
  private particles: Particle[] = [];
  private tremor = 0;

  burst(
    { x, y }: Point,
    colors: string[],
    { count = 12, speed = 160, size = 5, gravity = 0, life = 500 } = {},
  ): void {
    if (wantsStillness()) return;
    for (let made = 0; made < count && this.particles.length < MOST_PARTICLES; made++) {
      const [angle, pace] = [Math.random() * 2 * Math.PI, speed * (0.4 + Math.random() * 0.6)];
      const color = colors[made % colors.length] ?? INK;
      this.particles.push({
        x,
        y,
        vx: Math.cos(angle) * pace,
        vy: Math.sin(angle) * pace,
        gravity,
        size,
        color,
        age: 0,
        life,
      });
    }
  }

  /** A word that rises and fades, such as "+5". */
  float({ x, y }: Point, text: string, color: string, size = 24): void {
    const vy = wantsStillness() ? 0 : -2 * size;
    this.particles.push({ x, y, vx: 0, vy, gravity: 0, size, color, text, age: 0, life: 900 });
  }

  shake(strength: number): void {
    if (!wantsStillness()) this.tremor = Math.max(this.tremor, strength);
  }

  /** Call before drawing the scene. */
  jolt(pen: CanvasRenderingContext2D, elapsed: number): void {
    this.tremor *= 0.5 ** (elapsed / 70);
    if (elapsed && this.tremor > 0.3)
      pen.translate((Math.random() * 2 - 1) * this.tremor, (Math.random() * 2 - 1) * this.tremor);
  }

  /** Call after drawing the scene. */
  draw(pen: CanvasRenderingContext2D, elapsed: number): void {
    const seconds = elapsed / 1000;
    this.particles = this.particles.filter(({ age, life }) => age + elapsed < life);
    pen.save();
    for (const particle of this.particles) {
      particle.age += elapsed;
      particle.vy += particle.gravity * seconds;
      particle.x += particle.vx * seconds;
      particle.y += particle.vy * seconds;
      const { x, y, size, color, text, age, life } = particle;
      pen.globalAlpha = Math.min(1, 3 * (1 - age / life));
      if (text) {
        label(pen, text, { x, y }, size, color);
      } else {
        pen.fillStyle = color;
        pen.beginPath();
        pen.arc(x, y, size * (1 - age / life / 2), 0, 2 * Math.PI);
        pen.fill();
      }
    }
    pen.restore();
  }
}

/** Centred, with an outline that reads on any ground. */
export function label(
  pen: CanvasRenderingContext2D,
  text: string,
  { x, y }: Point,
  size: number,
  color = "#fff",
): void {
  Object.assign(pen, { font: font(size), textAlign: "center", textBaseline: "middle" });
  Object.assign(pen, { lineWidth: size / 5, strokeStyle: INK, fillStyle: color });
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}
