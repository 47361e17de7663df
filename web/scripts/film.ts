/** A stop-motion film of a TV beside a phone, as an animated PNG. */

import type { Page } from "playwright-core";
import UPNG from "upng-js";
import type { Devices } from "../e2e/support/browser";

const SIZE = { width: 1100, height: 560 };
const SCREEN_HEIGHT = 450;
const COLORS = 256;

/** A device whose screenshots come at the size that they have in the film, so that text stays sharp. */
export const filmed = (width: number, height: number) => ({
  viewport: { width, height },
  deviceScaleFactor: SCREEN_HEIGHT / height,
  reducedMotion: "reduce" as const,
});

const STAGE = `
  <style>
    body { display: grid; grid-template: auto 1fr / auto auto; justify-content: center; gap: 0 20px;
      box-sizing: border-box; height: 100vh; margin: 0; padding-top: 18px; background: #ffc83d }
    img { height: ${SCREEN_HEIGHT}px; border: 8px solid #2b1b3d; border-radius: 16px; background: #2b1b3d }
    #phone { width: ${SCREEN_HEIGHT / 2}px; border-radius: 28px; object-fit: contain }
    p { grid-column: 1 / -1; margin: auto; color: #2b1b3d; font: 900 30px ui-rounded, system-ui, sans-serif }
  </style>
  <img id="tv"><img id="phone"><p></p>`;

export class Film {
  caption = "";
  private frames: { pixels: ArrayBuffer; ms: number }[] = [];

  private constructor(
    private stage: Page,
    private tv: Page,
    private phone: Page,
  ) {}

  static async of(devices: Devices, tv: Page, phone: Page): Promise<Film> {
    const stage = await devices.open({ viewport: SIZE });
    await stage.setContent(STAGE);
    return new Film(stage, tv, phone);
  }

  get seconds(): number {
    return this.frames.reduce((sum, { ms }) => sum + ms, 0) / 1000;
  }

  /** Holds both screens for `ms`. With `onPhone`, the phone shows that picture in place of its page. */
  async shoot(ms: number, onPhone?: Buffer): Promise<void> {
    const shots = await Promise.all([this.tv.screenshot(), onPhone ?? this.phone.screenshot()]);
    await this.stage.evaluate(
      async ({ caption, pictures }) => {
        for (const line of document.querySelectorAll("p")) line.textContent = caption;
        for (const [index, image] of [...document.images].entries()) {
          image.src = `data:image/png;base64,${pictures[index]}`;
          await image.decode();
        }
      },
      { caption: this.caption, pictures: shots.map((shot) => shot.toString("base64")) },
    );
    const png = Uint8Array.from(await this.stage.screenshot()).buffer;
    for (const pixels of UPNG.toRGBA8(UPNG.decode(png))) this.frames.push({ pixels, ms });
  }

  encode(): Buffer {
    const pictures = this.frames.map(({ pixels }) => pixels);
    const delays = this.frames.map(({ ms }) => ms);
    return Buffer.from(UPNG.encode(pictures, SIZE.width, SIZE.height, COLORS, delays));
  }
}
