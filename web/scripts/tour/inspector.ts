import { mkdirSync, rmSync } from "node:fs";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { type Devices, LAPTOP, PHONE, SIDEWAYS, TV } from "../../e2e/support/browser";
import { outOfReach, overflowsOf } from "../../e2e/support/overflow";

const SIZES = {
  phone: PHONE.viewport,
  sideways: SIDEWAYS.viewport,
  laptop: LAPTOP.viewport,
  tv: TV.viewport,
};
export type Size = keyof typeof SIZES;

/** Looks at screens. Its two pages never reload, so style sheets pile up in them as they do in a night. */
export class Inspector {
  screens = 0;
  faults = 0;
  private folder = "";
  private taken: string[] = [];

  private constructor(
    private devices: Devices,
    readonly player: Page,
    readonly tv: Page,
  ) {}

  static async open(devices: Devices, home: string): Promise<Inspector> {
    const open = async (hasTouch: boolean) => {
      const colorScheme = process.env.THEME === "dark" ? "dark" : "light";
      const page = await devices.open({ ...TV, hasTouch, colorScheme, reducedMotion: "reduce" });
      // tsx wraps functions in a `__name` of its own, also those that are sent to a page.
      await page.addInitScript(`window.__name = (one) => one; ${axe.source}`);
      await page.goto(home);
      return page;
    };
    // A page cannot get its mouse back after touch, so the player has one or the other at both sizes.
    return new Inspector(devices, await open(process.env.POINTER !== "mouse"), await open(false));
  }

  /** A tour that breaks off is a fault of that game, and the others go on. */
  async inspect(game: string, tour: () => Promise<void>): Promise<void> {
    this.folder = `screenshots/tour/${game}`;
    this.taken = [];
    rmSync(this.folder, { recursive: true, force: true });
    mkdirSync(this.folder, { recursive: true });
    console.log(game);
    await tour().catch((error) => this.report("broke off", [`${error}`]));
    this.report("console", [...new Set(this.devices.problems.splice(0))]);
  }

  /** A room's screen, on its TV and on the player's page. */
  async lookAtRoom(screen: string, code: string): Promise<void> {
    await this.tv.setViewportSize(SIZES.tv);
    await this.check(this.tv, this.number(screen), "tv", code);
    await this.look(screen, this.player, ["laptop", "sideways", "phone"]);
  }

  async look(screen: string, page: Page, sizes: Size[]): Promise<void> {
    for (const size of sizes) {
      await page.setViewportSize(SIZES[size]);
      await this.check(page, this.number(screen), size);
    }
  }

  /** So that the files sort in the order of play. */
  private number(screen: string): string {
    if (!this.taken.includes(screen)) this.taken.push(screen);
    return `${`${this.taken.indexOf(screen) + 1}`.padStart(2, "0")}-${screen}`;
  }

  private async check(page: Page, name: string, size: Size, code?: string): Promise<void> {
    await page.evaluate(async () => {
      // One frame to be measured in, and one to be laid out again.
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    });
    await page.screenshot({ path: `${this.folder}/${name}-${size}.jpg`, quality: 85, caret: "initial" });
    this.screens++;
    this.report(`${name} ${size}`, [
      ...(await overflowsOf(page)),
      ...(await outOfReach(page)),
      // axe is the costliest part, and other sizes add nothing to a phone's controls and a TV's layout.
      ...(size !== "phone" && size !== "tv" ? [] : await page.evaluate(seriousFindings)),
      ...(code ? await page.evaluate(tvFaults, code) : []),
    ]);
  }

  private report(where: string, faults: string[]): void {
    this.faults += faults.length;
    for (const fault of faults) console.log(`  ${where}: ${fault}`);
  }
}

/** Goes to a path without loading the page again. */
export function visit(page: Page, path: string): Promise<void> {
  return page.evaluate((path) => {
    history.pushState(null, "", path);
    dispatchEvent(new PopStateEvent("popstate"));
    scrollTo(0, 0);
  }, path);
}

async function seriousFindings(): Promise<string[]> {
  const { violations } = await (window as unknown as { axe: typeof axe }).axe.run({
    resultTypes: ["violations"],
  });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes[0]?.html.slice(0, 160)}`);
}

/** Nobody can scroll a TV, and a late guest must be able to read the code from it. */
function tvFaults(code: string): string[] {
  // A log that keeps its last line in view needs nobody to scroll it, and nor does a box that turns its own pages.
  const hidesItsEnd = (box: Element) =>
    box.scrollHeight > box.clientHeight + 1 &&
    ["auto", "scroll"].includes(getComputedStyle(box).overflowY) &&
    !box.matches(".would-you-rather .pages") &&
    [...box.children].some(
      (child) => child.getBoundingClientRect().bottom > box.getBoundingClientRect().bottom + 2,
    );
  const page = document.documentElement;
  const scrolling = [...document.querySelectorAll("body *")].filter(hidesItsEnd);
  if (page.scrollHeight > page.clientHeight + 1) scrolling.push(page);
  const showsCode = [...document.querySelectorAll(".code")].some((label) => {
    const { x, y, width, height } = label.getBoundingClientRect();
    return label.textContent === code && document.elementFromPoint(x + width / 2, y + height / 2) === label;
  });
  return [
    ...scrolling.map((box) => `${box.localName}.${box.className} scrolls`),
    ...(showsCode ? [] : ["the join code is not in view"]),
  ];
}
