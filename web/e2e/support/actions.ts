/** What a person does on a page. */

import type { Download, Locator, Page } from "playwright-core";

/** In the units of the 800x600 canvas. */
export type Path = [x: number, y: number][];

export const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole("button", { name, exact: true });

const touchScreens = new WeakMap<Page, boolean>();

async function isTouch(page: Page): Promise<boolean> {
  const has = touchScreens.get(page) ?? (await page.evaluate(() => navigator.maxTouchPoints > 0));
  touchScreens.set(page, has);
  return has;
}

export async function press(page: Page, name: string | RegExp): Promise<void> {
  // While a dialog is open, only its own buttons can be pressed.
  const inReach = page.locator("dialog:not(:has(dialog)) button, body:not(:has(dialog)) button");
  const target = button(page, name).and(inReach);
  await ((await isTouch(page)) ? target.tap() : target.click());
}

export async function middleOf(target: Locator): Promise<{ x: number; y: number }> {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Waits until the target takes taps, and then taps its place, whatever comes to lie there. */
export async function tapFiveTimes(target: Locator): Promise<void> {
  await target.tap({ trial: true });
  // On the page's own clock: taps drift apart on a busy machine, and those that come late are no part of a burst.
  await target.evaluate(async (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const start = performance.now();
    for (const gap of [0, 0, 60, 60, 60]) {
      if (gap) await new Promise((resolve) => setTimeout(resolve, gap));
      if (gap && performance.now() - start > 300) return;
      document
        .elementFromPoint(x + width / 2, y + height / 2)
        ?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
    }
  });
}

/** Presses a button that saves a file. */
export async function download(page: Page, name: string): Promise<Download> {
  return (await Promise.all([page.waitForEvent("download"), press(page, name)]))[0];
}

/** Makes a room for Sketch, and returns its code. */
export async function makeRoom(page: Page, home: string, name: string): Promise<string> {
  await page.goto(`${home}/play/sketch`);
  return openLobby(page, name);
}

/** The same by way of the home page, which is twice the work for the browser. */
export async function makeRoomFromHome(page: Page, home: string, name: string): Promise<string> {
  await page.goto(`${home}/`);
  await page.locator(".tile", { hasText: "Sketch" }).click();
  return openLobby(page, name);
}

async function openLobby(page: Page, name: string): Promise<string> {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Make a room");
  await page.locator(".lobby").waitFor();
  return page.url().slice(-6);
}

export async function joinRoom(page: Page, link: string, name: string): Promise<void> {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
  await page.locator(".lobby, .playing, .results").waitFor();
}

export async function useOwnWords(host: Page, words: string[]): Promise<void> {
  await press(host, /Your own words/);
  await host.getByRole("textbox", { name: "Your own words" }).fill(words.join("\n"));
  await press(host, `Use these ${words.length}`);
  await button(host, new RegExp(`${words.length} entries`)).waitFor();
}

export async function endGame(host: Page): Promise<void> {
  for (const name of ["Menu", "End the game", "End the game"]) await press(host, name);
}

export async function say(page: Page, text: string): Promise<void> {
  await page.locator(".chat input").fill(text);
  await page.keyboard.press("Enter");
}

/** Picks `word`, or else the first on offer, and returns it. */
export async function chooseWord(page: Page, word?: string): Promise<string> {
  const chosen = word ?? (await page.locator(".choices button").first().innerText());
  await page.locator(".choices").waitFor();
  await press(page, chosen);
  await page.locator(".pad").waitFor();
  return chosen;
}

/** One stroke, or with one point a tap: by finger on a touch screen, and otherwise by mouse. */
export async function draw(page: Page, path: Path): Promise<void> {
  const box = await page.locator(".pad").boundingBox();
  if (!box) throw new Error("This page cannot draw");
  const points = path.map(([x, y]) => ({
    x: box.x + (x / 800) * box.width,
    y: box.y + (y / 600) * box.height,
  }));
  if (await isTouch(page)) {
    const session = await page.context().newCDPSession(page);
    for (const [index, point] of points.entries()) {
      await session.send("Input.dispatchTouchEvent", {
        type: index ? "touchMove" : "touchStart",
        touchPoints: [point],
      });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await session.detach();
    return;
  }
  for (const [index, { x, y }] of points.entries()) {
    await page.mouse.move(x, y);
    if (!index) await page.mouse.down();
  }
  await page.mouse.up();
}

export function arc(x: number, y: number, radiusX: number, radiusY = radiusX, from = 0, to = 375): Path {
  const steps = Math.ceil(Math.abs(to - from) / 20);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = ((from + ((to - from) * step) / steps) * Math.PI) / 180;
    return [x + radiusX * Math.cos(angle), y + radiusY * Math.sin(angle)];
  });
}
