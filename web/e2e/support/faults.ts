import axe from "axe-core";

/** Serious findings, targets under 48 px, and anything wider than the screen. */
export async function faultsOf(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const serious = (await window.axe.run()).violations.filter(({ impact }) =>
      ["serious", "critical"].includes(impact),
    );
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
