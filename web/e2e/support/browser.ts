import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
/** The same on its side, less the browser's bars. */
export const SIDEWAYS = { ...PHONE, viewport: { width: 750, height: 300 } };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const TV = { viewport: { width: 1920, height: 1080 } };
/** Test pages ask for reduced motion, unless they have this. */
export const MOVING = { reducedMotion: "no-preference" } as const;

/** Sounds are still made, so their code still runs. Playing them would take a tenth of the tests' CPU. */
const SILENT_AUDIO = `window.AudioContext = class extends OfflineAudioContext {
  constructor() { super(1, 1, 44100); }
  get state() { return "running"; }
}`;

// The shell has no windows to draw, and takes half the CPU.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

/** The system's Chromium, or else the one that Playwright has installed. */
function findChromium(): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return (
    process.env.CHROMIUM ??
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  );
}

/** A browser whose pages are each a device of their own. */
export class Devices {
  /** Uncaught errors and console errors, CSP violations among them. */
  readonly problems: string[] = [];

  private constructor(
    private browser: Browser,
    private isFrugal: boolean,
  ) {}

  /** A frugal browser is for tests. Its pages are laid out as ever, and paint as little as they can. */
  static async launch({ isFrugal = false } = {}): Promise<Devices> {
    const args = ["--host-resolver-rules=MAP parlor.test 127.0.0.1", "--no-proxy-server", "--disable-quic"];
    // Emulating a GPU costs far more than painting without one.
    args.push("--disable-gpu");
    if (isFrugal && !process.env.SHOTS) args.push("--force-device-scale-factor=0.5");
    return new Devices(await chromium.launch({ executablePath: findChromium(), args }), isFrugal);
  }

  async open(device: BrowserContextOptions, url?: string): Promise<Page> {
    const plain = { reducedMotion: "reduce", ...device, deviceScaleFactor: 1 } as const;
    const page = await (await this.browser.newContext(this.isFrugal ? plain : device)).newPage();
    if (this.isFrugal) await page.addInitScript(SILENT_AUDIO);
    page.on("pageerror", (error) => this.problems.push(`${error.stack}`));
    page.on("console", (message) => {
      // The browser itself reports each refused request and lost socket, which tests cause on purpose.
      const isNetwork = /^(Failed to load resource|WebSocket connection to)/.test(message.text());
      if (message.type() === "error" && !isNetwork) this.problems.push(message.text());
    });
    if (url) await page.goto(url);
    return page;
  }

  async closePages(): Promise<void> {
    await Promise.all(this.browser.contexts().map((context) => context.close()));
  }

  close(): Promise<void> {
    return this.browser.close();
  }
}
