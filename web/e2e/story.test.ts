import { expect, test } from "vitest";
import { press } from "./support/actions";
import { PHONE } from "./support/browser";
import { faultsOf } from "./support/faults";
import { textOf } from "./support/reading";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

test("a story is begun, typed at, lost to time, and given up for its lore", async () => {
  const page = await devices().open(PHONE, `${server().insecureUrl}/play/story`);
  await press(page, "Play");
  await press(page, /Fantasy/);
  await page.getByText("In what tone?").first().waitFor();
  await press(page, "Just begin");

  const field = page.getByLabel("Or type what you do");
  const type = async (words: string) => {
    await field.fill(words);
    await field.press("Enter");
    await page.waitForFunction(() => !document.querySelector<HTMLInputElement>(".pen input")?.value);
  };
  await type("ask the landlady about it");
  await expect.poll(() => textOf(page, ".passage")).toContain("honey cakes");
  expect(await faultsOf(page)).toEqual([]);

  await press(page, "Command board");
  await press(page, "Lore");
  await page.locator("dialog").getByText("The last supper").waitFor();
  await press(page, "Return");
  await page.locator("dialog").waitFor({ state: "detached" });

  while (await field.count()) await type("rest");
  await press(page, /read the lore you missed/);
  expect(await textOf(page, ".verdict h1")).toBe("Defeat: the last day passed with no culprit named.");
  expect(await page.locator(".entries > div").count()).toBe(33);
});
