/** Draws the field, frame by frame. */

import { wantsStillness } from "../../../lib/motion";
import { Effects, INK } from "../../kit/effects";
import type { Frame } from "../../kit/play";
import type { Surface } from "../../kit/surface";
import { CROWN, enemyArt, SIZES } from "../art/enemies";
import { BASES } from "../art/land";
import { type Drawing, RED, WHITE } from "../art/shapes";
import { NECK, STAR, TOWERS } from "../art/towers";
import { isFree, type State, towerOn } from "../rules/game";
import { COLUMNS, middleOf, ROWS, type Spot, spotAlong, TILE, waypointOf } from "../rules/path";
import { FLIGHT, ROLES, type Role, SPLASH, type Tower } from "../rules/towers";
import { type Enemy, type Kind, NEVER, STEPS_A_SECOND } from "../rules/waves";
import { paintBackdrop, type Turn } from "./backdrop";
import { type Pen, paint, Sprites } from "./sprites";

/** The tile that the player points at, and the tower that they have in mind for it. */
export interface Focus {
  tile?: number;
  role?: Role;
}

const FLASH_STEPS = 3;
const GREEN = "#19c463";
const DROP: Drawing = [["#5cc8ff", "M0-7q9 11 0 12Q-9 4 0-7z", 2]];

export class Scene {
  readonly effects = new Effects();
  isTurned = false;
  readonly turn: Turn = ({ x, y }) => (this.isTurned ? { x: y, y: x } : { x, y });
  /** When the base last lost a life, in steps. */
  struckAt = NEVER;
  private backdrop = document.createElement("canvas");
  private paintedFor = "";
  private sprites = new Sprites(1);
  private poses = new Map<Kind, Drawing[]>();
  private aims = new WeakMap<Tower, number>();
  /** In steps, with the part of the next one that has passed. */
  private time = 0;
  private isStill = false;

  constructor(
    private surface: Surface,
    private state: State,
  ) {}

  draw({ between, elapsed }: Frame, focus: Focus): void {
    const { state, surface, effects } = this;
    const canvas = surface.ref.current;
    this.isTurned = !!canvas && canvas.clientHeight > canvas.clientWidth;
    const size = this.turn({ x: COLUMNS * TILE, y: ROWS * TILE });
    const pen = surface.begin(size.x, size.y);
    if (!pen) return;
    this.time = state.now + between;
    this.isStill = wantsStillness();
    this.prepare(pen);
    const { x, y, width, height } = surface.bounds;
    effects.jolt(pen, elapsed);
    pen.drawImage(this.backdrop, x, y, width, height);
    this.drawFocus(pen, focus);
    for (const tower of state.towers) this.drawReach(pen, tower);
    for (const enemy of state.walking) this.drawEnemy(pen, enemy);
    this.drawBase(pen);
    for (const tower of state.towers) this.drawTower(pen, tower, elapsed);
    for (const tower of state.towers) this.drawShot(pen, tower);
    effects.draw(pen, elapsed);
  }

  private prepare(pen: Pen): void {
    const { width, height } = pen.canvas;
    const isDark = document.documentElement.dataset.theme === "dark";
    if (this.paintedFor === `${[width, height, isDark]}`) return;
    this.paintedFor = `${[width, height, isDark]}`;
    const back = Object.assign(this.backdrop, { width, height }).getContext("2d") as Pen;
    back.setTransform(pen.getTransform());
    paintBackdrop(back, this.state, this.surface.bounds, this.turn, isDark);
    this.sprites = new Sprites(pen.getTransform().a);
  }

  /** From 1 at the step `at`, down to 0 `steps` later. */
  private after(at: number, steps: number): number {
    return Math.max(0, Math.min(1, 1 - (this.time - at) / steps));
  }

  /** Between its last two steps, and so on the path too. */
  private distanceOf({ distance, stride, goneAt }: Enemy): number {
    const isMoving = goneAt === NEVER && this.state.phase === "wave";
    return distance - (isMoving ? stride * (this.state.now + 1 - this.time) : 0);
  }

  private along(distance: number): Spot {
    return this.turn(spotAlong(this.state.path, distance));
  }

  private drawFocus(pen: Pen, { tile, role }: Focus): void {
    if (tile === undefined) return;
    const { x, y } = this.turn(middleOf(waypointOf(tile)));
    const [tower, isAllowed] = [towerOn(this.state, tile), isFree(this.state, tile)];
    const shown = tower?.offer.role ?? (isAllowed ? role : undefined);
    if (shown) ring(pen, { x, y }, ROLES[shown].range, WHITE, 1);
    const color = isAllowed ? GREEN : RED;
    const mark = new Path2D(
      isAllowed ? `M${x - 9} ${y}h18m-9-9v18` : tower ? "" : `M${x - 9} ${y - 9}l18 18m0-18l-18 18`,
    );
    mark.roundRect(x - 26, y - 26, 52, 52, 11);
    Object.assign(pen, { fillStyle: `${color}70` }).fill(mark);
    Object.assign(pen, { strokeStyle: INK, lineWidth: 8 }).stroke(mark);
    Object.assign(pen, { strokeStyle: color, lineWidth: 4 }).stroke(mark);
  }

  /** A new tower shows its range for a moment, and a spray spreads across its own. */
  private drawReach(pen: Pen, tower: Tower): void {
    const { role } = tower.offer;
    const { range, reload } = ROLES[role];
    const fresh = this.after(tower.changedAt, 1.5 * STEPS_A_SECOND);
    if (fresh) ring(pen, this.turn(tower), range, WHITE, Math.min(1, 3 * fresh));
    const spray = role === "slow" && !this.isStill && this.after(tower.firedAt, reload);
    if (!spray) return;
    const [{ x, y }, { shot }] = [this.turn(tower), TOWERS[this.state.settings.theme].slow];
    const reach = range * (1 - 0.85 * spray * spray);
    for (let drop = 0; drop < 9; drop++) {
      const angle = (drop / 9) * 2 * Math.PI + tower.firedAt;
      const size = Math.min(1.2, 3 * spray);
      this.sprites.stamp(pen, shot, x + reach * Math.cos(angle), y + reach * Math.sin(angle), size, angle);
    }
  }

  /** The two of a walk, and a white one for a hit. */
  private posesOf(kind: Kind): Drawing[] {
    const known = this.poses.get(kind);
    if (known) return known;
    const [left = [], right = []] = [1, -1].map((sway) => enemyArt(this.state.settings.enemy, kind, sway));
    const poses = [left, right, left.map(([fill, ...rest]): Drawing[0] => [fill && "#fff", ...rest])];
    this.poses.set(kind, poses);
    return poses;
  }

  private drawEnemy(pen: Pen, enemy: Enemy): void {
    const { kind, health, fullHealth } = enemy;
    const distance = this.distanceOf(enemy);
    const [{ x, y }, behind, ahead] = [
      this.along(distance),
      this.along(distance - 14),
      this.along(distance + 14),
    ];
    const angle = Math.atan2(ahead.y - behind.y, ahead.x - behind.x);
    const size = SIZES[kind] * Math.min(1, 0.3 + distance / 30);
    const isHit = this.state.phase === "wave" && this.after(enemy.hitAt, FLASH_STEPS) > 0;
    const pose = this.posesOf(kind)[isHit ? 2 : Math.floor(distance / 11) & 1] ?? [];
    // The boss is drawn afresh, since a stamp of that size would blur.
    if (kind === "boss") paint(pen, pose, x, y, size, angle);
    else this.sprites.stamp(pen, pose, x, y, size, angle);
    if (kind === "boss") this.sprites.stamp(pen, CROWN, x, y - 12 * size, size / SIZES.boss);
    if (this.time < enemy.slowUntil) this.sprites.stamp(pen, DROP, x + 15 * size, y - 12 * size);
    if (health === fullHealth || kind === "boss") return;
    pen.fillStyle = INK;
    pen.fillRect(x - 13, y - 24, 26, 6);
    pen.fillStyle = health > fullHealth / 3 ? "#8ff06b" : RED;
    pen.fillRect(x - 11.5, y - 22.5, (23 * health) / fullHealth, 3);
  }

  private drawBase(pen: Pen): void {
    const { path, settings, phase } = this.state;
    const { x, y } = this.along(path.length);
    const struck = this.after(this.struckAt, STEPS_A_SECOND / 2);
    if (struck) ring(pen, { x, y }, 70 - 30 * struck, RED, struck);
    const wobble = this.isStill ? 0 : 0.25 * struck * Math.sin(this.time);
    this.sprites.stamp(pen, BASES[settings.base], x, y - 2, 1, wobble + (phase === "lost" ? 0.35 : 0));
  }

  private drawTower(pen: Pen, tower: Tower, elapsed: number): void {
    const { role } = tower.offer;
    const { stand, head } = TOWERS[this.state.settings.theme][role];
    const { x, y } = this.turn(tower);
    const kick = this.isStill ? 0 : this.after(tower.firedAt, 7);
    const landing = this.isStill ? 0 : this.after(tower.changedAt, 9);
    const size =
      (tower.isUpgraded ? 1.05 : 0.92) + 0.3 * Math.sin(Math.PI * landing) + (head ? 0 : 0.1 * kick);
    this.sprites.stamp(pen, stand, x, y, size);
    if (head) {
      const aim = this.aimOf(tower, elapsed);
      const recoil = role === "slow" ? 0 : 6 * kick;
      const [headX, headY] = [x - recoil * Math.cos(aim), y - NECK * size - recoil * Math.sin(aim)];
      this.sprites.stamp(pen, head, headX, headY, size, aim);
    }
    if (tower.isUpgraded) this.sprites.stamp(pen, STAR, x + 17, y + 16, 0.9);
  }

  private aimOf(tower: Tower, elapsed: number): number {
    let aim = this.aims.get(tower) ?? -0.3;
    const { target, offer, firedAt } = tower;
    if (target && this.after(firedAt, ROLES[offer.role].reload + 1)) {
      const way = this.turn({ x: target.x - tower.x, y: target.y - tower.y });
      const swing = Math.atan2(way.y + NECK, way.x) - aim;
      if (offer.role === "slow") aim += this.isStill ? 0 : elapsed / 90;
      else aim += Math.atan2(Math.sin(swing), Math.cos(swing)) * Math.min(1, elapsed / 35);
    }
    this.aims.set(tower, aim);
    return aim;
  }

  private drawShot(pen: Pen, tower: Tower): void {
    const { target, offer, firedAt } = tower;
    const flown = (this.time - firedAt) / FLIGHT;
    if (!target || offer.role === "slow" || flown > 2.5) return;
    const { shot, color } = TOWERS[this.state.settings.theme][offer.role];
    const [from, to] = [this.turn(tower), this.along(this.distanceOf(target))];
    const isArea = offer.role === "area";
    if (flown >= 1) {
      if (isArea) ring(pen, to, SPLASH * Math.min(1, flown - 0.4), color, (2.5 - flown) / 1.5);
      return;
    }
    const [dx, dy, share] = [to.x - from.x, to.y - from.y + NECK, 0.2 + 0.8 * flown];
    const lob = isArea ? 26 * Math.sin(Math.PI * flown) : 0;
    const size = (tower.isUpgraded ? 1.35 : 1) * (isArea ? 1.3 : 1);
    this.sprites.stamp(
      pen,
      shot,
      from.x + dx * share,
      from.y - NECK + dy * share - lob,
      size,
      Math.atan2(dy, dx),
    );
  }
}

function ring(pen: Pen, { x, y }: Spot, radius: number, color: string, alpha: number): void {
  pen.globalAlpha = alpha;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: `${color}40` }).fill();
  Object.assign(pen, { strokeStyle: `${INK}80`, lineWidth: 5 }).stroke();
  Object.assign(pen, { strokeStyle: color, lineWidth: 2.5 }).stroke();
  pen.globalAlpha = 1;
}
