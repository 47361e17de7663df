/** The page of `tower-defense-bench.ts`: the real game, whose path is kept full. */

import "../src/styles/tokens.css";
import "../src/styles/base.css";
import "../src/styles/controls.css";
import { render } from "preact";
import { ShellContext } from "../src/arcade/kit/play";
import { defaults } from "../src/arcade/tower-defense/presets";
import { rules, type State } from "../src/arcade/tower-defense/rules/game";
import { TILES } from "../src/arcade/tower-defense/rules/path";
import { muster, STEPS_A_SECOND } from "../src/arcade/tower-defense/rules/waves";
import { Play } from "../src/arcade/tower-defense/view/play";
import { loadMessages } from "../src/lib/i18n";

const ENEMIES = 200;
const WAVE = 12;
const STEPS = 40 * STEPS_A_SECOND;

export interface Measured {
  enemies: number;
  towers: number;
  kills: number;
}

/** Builds on every plot, and puts an enemy somewhere on the path for each that has gone. */
function fill(state: State): void {
  if (!state.wave) {
    for (const tile of TILES) rules.apply(state, { type: "build", tile, offer: tile % 3 }, 0);
    Object.assign(state, { phase: "wave", wave: WAVE });
  }
  const kinds = Array.from({ length: ENEMIES - state.walking.length }, (_, n) =>
    n % 3 === 2 ? "fast" : "plain",
  );
  for (const enemy of muster(kinds, WAVE, state.now))
    state.walking.push({ ...enemy, distance: Math.random() * 0.8 * state.path.length });
  const justGone = state.enemies.filter(({ goneAt }) => goneAt > 0 && goneAt > state.now - 10);
  state.enemies = [...justGone, ...state.walking];
  Object.assign(state, { entered: state.enemies.length, lives: state.settings.lives });
}

export async function measure(): Promise<Measured> {
  const files = import.meta.glob<string>("../../locales/en/{shell,extras,tower-defense}.ftl", {
    query: "?raw",
    import: "default",
  });
  await Promise.all(["shell", "extras", "tower-defense"].map((name) => loadMessages(name, files)));
  const { step } = rules;
  return new Promise((resolve) => {
    rules.step = (state) => {
      if (state.wave) step(state);
      fill(state);
      if (state.now === STEPS)
        resolve({ enemies: state.walking.length, towers: state.towers.length, kills: state.kills });
    };
    render(
      <ShellContext.Provider value={{ isPaused: false, isPreview: true, pause() {}, finish() {} }}>
        <main class="arcade-screen">
          <div class="arcade">
            <div class="arcade-play tower-defense">
              <Play settings={{ ...defaults({}), money: 9999, lives: 100 }} />
            </div>
          </div>
        </main>
      </ShellContext.Provider>,
      document.body,
    );
  });
}
