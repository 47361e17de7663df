/** The script time of a Tower Defense frame in Chromium, with 200 enemies alive and a tower on every plot. */

import { cpus } from "node:os";
import type { Browser } from "playwright-core";
import { build, type Rolldown } from "vite";
import { Devices, LAPTOP, PHONE } from "../e2e/support/browser";
import type { Measured } from "./tower-defense-bench-page";

/** Milliseconds of CPU time, for the 99th percentile. */
const TARGET = 8;
const WARM_UP = 60;

/** Its durations are in microseconds: by the clock, and of its thread. */
type TraceEvent = { name: string; dur: number; tdur: number };

/** Returns the 99th percentile. */
function report(what: string, micros: number[]): number {
  const sorted = micros.toSorted((one, other) => one - other);
  const at = (share: number) => Number(sorted[Math.floor(share * sorted.length)]) / 1000;
  console.log(`  median ${at(0.5).toFixed(1)} ms, 99th percentile ${at(0.99).toFixed(1)} ms: ${what}`);
  return at(0.99);
}

const built = await build({
  configFile: false,
  logLevel: "error",
  build: {
    write: false,
    lib: {
      entry: "scripts/tower-defense-bench-page.tsx",
      formats: ["iife"],
      name: "bench",
      cssFileName: "style",
    },
  },
});
const files = ([built].flat() as Rolldown.RolldownOutput[]).flatMap(({ output }) => [...output]);

const devices = await Devices.launch();
try {
  console.log(cpus()[0]?.model);
  for (const [name, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
    const page = await devices.open({ ...device, locale: "en" });
    await page.setContent('<!doctype html><meta name="viewport" content="width=device-width">');
    for (const file of files)
      if (file.type === "chunk") await page.addScriptTag({ content: file.code });
      else await page.addStyleTag({ content: `${file.source}` });
    const browser = page.context().browser() as Browser;
    await browser.startTracing(page, { categories: ["devtools.timeline"] });
    const { enemies, towers, kills } = await page.evaluate<Measured>("bench.measure()");
    const events: TraceEvent[] = JSON.parse(`${await browser.stopTracing()}`).traceEvents;
    // Each holds the steps, the drawing, and the renders of the page that they cause.
    const frames = events.filter((event) => event.name === "FireAnimationFrame" && event.tdur).slice(WARM_UP);
    console.log(`${name}: ${frames.length} frames, ${enemies} enemies, ${towers} towers, ${kills} kills`);
    const slowest = report(
      "CPU time",
      frames.map(({ tdur }) => tdur),
    );
    report(
      "by the clock, which counts other programs too",
      frames.map(({ dur }) => dur),
    );
    if (!(slowest < TARGET)) process.exitCode = 1;
    await devices.closePages();
  }
  if (devices.problems.length) throw new Error(devices.problems.join("\n"));
} finally {
  await devices.close();
}
