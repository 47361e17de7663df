import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Serious findings, targets under 48 px, and anything wider than the screen. */
export async function faultsOf(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  return page.evaluate(async () => {
    // Each rule has one impact, so the lesser rules need not run.
    const lesser = window.axe._audit.rules.filter(({ impact }) => ["minor", "moderate"].includes(impact));
    const rules = Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }]));
    const { violations: serious } = await window.axe.run({ rules, resultTypes: ["violations"] });
    const targets = [...document.querySelectorAll("a, button, input, select, summary")].filter(
      // A dense board's cells may be smaller.
      (target) => !target.parentElement.matches(".cells"),
    );
    const isSmall = (target) => {
      const { width, height } = (target.closest("label") ?? target).getBoundingClientRect();
      return width > 0 && Math.min(width, height) < 47.5;
    };
    return [
      ...serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      ...targets.filter(isSmall).map((target) => `small: ${target.outerHTML}`),
      ...(document.documentElement.scrollWidth > screen.width ? ["too wide"] : []),
    ];
  });
}
