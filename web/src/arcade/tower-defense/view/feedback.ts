/** Turns what the rules did since the last frame into sparks, sounds and words for a screen reader. */

import { t } from "../../../lib/i18n";
import { synth } from "../../../lib/synth";
import { announce } from "../../../ui/toast";
import { coatOf } from "../art/enemies";
import { GOLD, RED, WHITE } from "../art/shapes";
import { towerName } from "../names";
import type { State } from "../rules/game";
import { COLUMNS, ROWS, type Spot, TILE } from "../rules/path";
import { refund, type Tower } from "../rules/towers";
import type { Enemy } from "../rules/waves";
import type { Scene } from "./scene";

type Sounds = Parameters<typeof synth>;

const tune = (gap: number, ...pitches: number[]): Sounds =>
  pitches.map((from, note) => ({ from, seconds: 0.2, delay: note * gap, volume: 0.13 }));

export const SOUNDS = {
  single: [{ from: 520, to: 240, seconds: 0.06, wave: "sine", volume: 0.05 }],
  area: [{ from: 170, to: 230, seconds: 0.18, wave: "sawtooth", volume: 0.025 }],
  slow: [{ from: 5000, seconds: 0.12, wave: "noise", volume: 0.02 }],
  pop: [
    { from: 300, to: 900, seconds: 0.07, wave: "sine", volume: 0.14 },
    { from: 1570, seconds: 0.12, delay: 0.06, volume: 0.05 },
  ],
  boss: [{ from: 500, to: 60, seconds: 0.8, wave: "noise", volume: 0.6 }],
  leak: [
    { from: 190, to: 55, seconds: 0.35, wave: "sawtooth", volume: 0.16 },
    { from: 200, seconds: 0.2, wave: "noise", volume: 0.4 },
  ],
  build: [{ from: 160, to: 70, seconds: 0.14, volume: 0.3 }, ...tune(0.07, 392, 587)],
  upgrade: tune(0.06, 523, 659, 784, 1047),
  sell: tune(0.06, 1175, 880),
  wave: tune(0.14, 196, 196, 294),
  held: tune(0.09, 523, 659, 784),
  open: [{ from: 600, to: 760, seconds: 0.05, volume: 0.08 }],
  refuse: [{ from: 150, to: 120, seconds: 0.13, wave: "square", volume: 0.05 }],
} satisfies Record<string, Sounds>;

export class Feedback {
  private seen = 0;
  private towers: Tower[] = [];
  private wave = 0;
  private held = 0;

  constructor(
    private scene: Scene,
    private state: State,
  ) {}

  catchUp(): void {
    const { state, seen } = this;
    if (state.now === seen) return;
    this.seen = state.now;
    for (const enemy of state.enemies) if (enemy.goneAt > seen) this.seeOff(enemy);
    for (const tower of state.towers) {
      if (tower.firedAt > seen) synth(...SOUNDS[tower.offer.role]);
      if (tower.changedAt > seen) this.welcome(tower);
    }
    for (const tower of this.towers) if (!state.towers.includes(tower)) this.sell(tower);
    this.towers = [...state.towers];
    const { wave, phase, coins, lives } = state;
    if (wave > this.wave) {
      this.wave = wave;
      synth(...SOUNDS.wave);
      announce(t("tower-defense-wave", { wave, waves: state.settings.waves }));
    }
    if (wave > this.held && phase === "building") {
      this.held = wave;
      synth(...SOUNDS.held);
      announce(
        `${t("tower-defense-held")} ${t("tower-defense-coins", { coins })}. ${t("tower-defense-lives", { lives })}`,
      );
    }
  }

  /** Kept far enough from the edges to be read as it rises. */
  private float(spot: Spot, text: string, color: string, size: number): void {
    const { turn, effects } = this.scene;
    const [{ x, y }, field] = [turn(spot), turn({ x: COLUMNS * TILE, y: ROWS * TILE })];
    effects.float(
      { x: Math.min(Math.max(x, size), field.x - size), y: Math.max(y - 14, 2 * size) },
      text,
      color,
      size,
    );
  }

  private seeOff(enemy: Enemy): void {
    const { scene } = this;
    const { settings, lives } = this.state;
    if (enemy.health > 0) {
      scene.struckAt = enemy.goneAt;
      scene.effects.shake(11);
      this.float(enemy, "−1", RED, 30);
      synth(...SOUNDS.leak);
      announce(t("tower-defense-lives", { lives }));
      return;
    }
    const isBoss = enemy.kind === "boss";
    const burst = isBoss
      ? { count: 70, speed: 300, size: 9, life: 1100 }
      : { count: 9, speed: 120, life: 380 };
    scene.effects.burst(scene.turn(enemy), [...coatOf(settings.enemy, enemy.kind), WHITE], burst);
    if (settings.reward) this.float(enemy, `+${settings.reward}`, GOLD, 22);
    synth(...SOUNDS[isBoss ? "boss" : "pop"]);
  }

  private welcome(tower: Tower): void {
    const { isUpgraded, offer } = tower;
    this.scene.effects.burst(this.scene.turn(tower), isUpgraded ? [GOLD, WHITE] : [WHITE], { speed: 110 });
    synth(...SOUNDS[isUpgraded ? "upgrade" : "build"]);
    announce(
      `${towerName(this.state.settings, offer)}. ${t("tower-defense-coins", { coins: this.state.coins })}`,
    );
  }

  private sell(tower: Tower): void {
    this.scene.effects.burst(this.scene.turn(tower), [GOLD, WHITE], { speed: 110 });
    this.float(tower, `+${refund(tower)}`, GOLD, 26);
    synth(...SOUNDS.sell);
    announce(t("tower-defense-coins", { coins: this.state.coins }));
  }
}
