import type { Page } from "playwright-core";

/** Text that runs off the screen, out of its button or card, is cut short, or breaks inside a word. */
export function overflowsOf(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const found = document.documentElement.scrollWidth > screen.width ? ["the page is too wide"] : [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (texts.nextNode()) {
      const { parentElement: parent, data } = texts.currentNode as Text;
      if (
        !parent ||
        !/\p{L}{2}/u.test(data) ||
        parent.closest(".unseen, svg, select, code") ||
        !parent.checkVisibility()
      )
        continue;
      for (const { 0: word, index } of data.matchAll(/(?<!\w)\p{L}{6,}(?!\w)/gu)) {
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        // The rest of a word also stands apart from a drop cap, but goes on to its right.
        const [first, ...others] = range.getClientRects();
        if (first && others.some(({ top, left }) => top > first.top + 1 && left < first.right - 1))
          found.push(`“${word}” is broken in ${parent.localName}.${parent.className}`);
      }
      range.selectNodeContents(texts.currentNode);
      const text = range.getBoundingClientRect();
      for (let box: Element | null = parent; box; box = box.parentElement) {
        const { overflowX, display } = getComputedStyle(box);
        const scrollsSideways = ["auto", "scroll"].includes(overflowX) && !box.matches("dialog, main, body");
        if (scrollsSideways) break;
        const holds = overflowX !== "visible" || box.matches("button, .button, .card, .tag, label, body");
        const { left, right } = box.getBoundingClientRect();
        if (holds && display !== "contents" && (text.left < left - 1 || text.right > right + 1)) {
          found.push(`“${data}” overflows ${box.localName}.${box.className}`);
          break;
        }
      }
    }
    return found;
  });
}

/** The controls of a running game that are off the screen, with nothing that a finger could scroll to them. */
export function outOfReach(page: Page): Promise<string[]> {
  return page.locator(":is(.playing, .arcade-screen) :is(button, input)").evaluateAll((controls) => {
    const scrolls = (box: Element | null): boolean => {
      if (!box || box.matches(".playing, .arcade-screen")) return false;
      const { overflow, touchAction } = getComputedStyle(box);
      return (/auto|scroll/.test(overflow) && touchAction !== "none") || scrolls(box.parentElement);
    };
    const isLost = (control: Element) => {
      const { right, bottom } = control.getBoundingClientRect();
      return (right > innerWidth + 4 || bottom > innerHeight + 4) && !scrolls(control.parentElement);
    };
    return controls
      .filter(isLost)
      .slice(0, 3)
      .map((control) => `out of reach: ${control.outerHTML.slice(0, 120)}`);
  });
}
