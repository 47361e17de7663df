import type { Page } from "playwright-core";
import { type Inspector, type Size, visit } from "./inspector";

/** The longest frame that a game's loop accepts, in milliseconds. */
const FRAME = 250;
const MOST_FRAMES = 2_000;
const EARLY_FRAMES = 18;

interface Script {
  /** On the start screen. */
  prepare?(page: Page): Promise<void>;
  /** In each frame. */
  keys(frame: number): string[];
  /** The frame that counts as the middle of the game. */
  middle: number;
}

const SCRIPTS: Record<string, Script> = {
  reaction: { keys: (frame) => (frame % 24 === 23 ? ["KeyQ"] : []), middle: 48 },
  sumo: { keys: () => [], middle: 40 },
  "tug-of-war": { keys: () => ["KeyA", "KeyA", "KeyL"], middle: 26 },
  "tower-defense": {
    keys: (frame) => (frame ? ["KeyN"] : ["ArrowRight", "Enter", "Enter", "KeyF"]),
    middle: 50,
  },
  quiz: { keys: (frame) => (frame % 10 === 9 ? ["Digit1", "Enter"] : []), middle: 40 },
  farm: {
    prepare: (page) => page.getByRole("switch").first().check(),
    keys: (frame) => (frame % 16 === 15 ? ["KeyN"] : frame % 16 > 6 ? ["Space", "Space", "ArrowRight"] : []),
    middle: 60,
  },
};

/** It has no room, and lays itself out for fingers or for keys, so each page plays it once. */
export async function tourArcade(inspector: Inspector, game: string): Promise<void> {
  const script = SCRIPTS[game];
  if (!script) throw new Error(`The tour has no script for ${game}`);
  const lookAt = (page: Page, sizes: Size[]) => (screen: string) => inspector.look(screen, page, sizes);
  await play(game, script, inspector.player, lookAt(inspector.player, ["sideways", "phone"]));
  await play(game, script, inspector.tv, lookAt(inspector.tv, ["laptop", "tv"]));
}

async function play(game: string, script: Script, page: Page, look: (screen: string) => Promise<void>) {
  await visit(page, "/");
  await page.clock.install();
  await visit(page, `/play/${game}`);
  await page.locator(".arcade-start").waitFor();
  await look("start");
  await script.prepare?.(page);
  await page.locator(".arcade-start .primary").click();
  await page.locator(".arcade-play > *").first().waitFor();
  await look("opening");
  for (let frame = 0; !(await page.locator(".arcade-overlay").count()); frame++) {
    if (frame > MOST_FRAMES) throw new Error("The game does not end");
    for (const key of script.keys(frame)) await page.keyboard.press(key);
    await page.clock.fastForward(FRAME);
    if (frame === EARLY_FRAMES) await look("early");
    if (frame === script.middle) await look("middle");
  }
  await page.locator(".arcade-overlay > :not([inert])").waitFor();
  await look("end");
}
