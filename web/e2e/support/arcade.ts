import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import type { Devices } from "./browser";
import { BINARY } from "./server";

/** A folder that lasts for one test. */
export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), "parlor-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs `parlor make`, and returns the file's path. */
export function make(game: string, settings = {}, ...flags: string[]): string {
  const file = join(scratch(), `${game}.html`);
  const sets = Object.entries(settings).flatMap(([key, value]) => ["--set", `${key}=${value}`]);
  execFileSync(BINARY, ["make", game, ...sets, ...flags, "-o", file], {
    env: { ...process.env, LC_ALL: "en" },
    stdio: "pipe",
  });
  expect(statSync(file).size).toBeLessThanOrEqual(150_000);
  return file;
}

/**
 * Opens a file from disk with the network off, and fails the test if it asks for anything. Its clock is
 * Playwright's: it runs by itself, and `page.clock.runFor` skips ahead.
 */
export async function openOffline(devices: Devices, device, file: string): Promise<Page> {
  const page = await devices.open({ ...device, offline: true });
  const address = pathToFileURL(file).href;
  const requests: string[] = [];
  page.on("request", (request) => request.url() !== address && requests.push(request.url()));
  onTestFinished(() => expect(requests).toEqual([]));
  await page.clock.install();
  await page.goto(address);
  return page;
}

/** Puts several fingers down at once, and lifts them. */
export async function tapAll(page: Page, points: { x: number; y: number }[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: points.map((point, id) => ({ ...point, id })),
  });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await session.detach();
}

export const headline = (page: Page) => page.locator(".arcade-overlay h1");
