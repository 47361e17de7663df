import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { download, press } from "./support/actions";
import { PHONE } from "./support/browser";
import { expectUsable, startGame } from "./support/classics";
import { textOf } from "./support/reading";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

test("a tale is written on a phone, ended and saved", async () => {
  const page = await devices().open(PHONE);
  await startGame(page, server().insecureUrl, "sentence-builder");
  await page.locator(".leaf .aside", { hasText: "English only" }).waitFor();
  const field = page.getByLabel("Your sentence");
  const told = page.locator(".told");

  await page.locator(".starters button").first().tap();
  await expect.poll(() => field.inputValue()).toMatch(/^\S.* $/);
  await field.fill("a purple dragon named Zog arrived");
  await press(page, "Add the sentence");
  expect(await told.nth(1).innerText()).toContain("Zog");
  await page.locator(".cast .creature", { hasText: "Zog" }).waitFor();
  await expectUsable(page);

  await field.fill("He went to bed. Then he got up again.");
  await page.keyboard.press("Enter");
  await page.getByText("One sentence each").first().waitFor();
  expect(await field.inputValue()).toContain("He went to bed");
  await field.fill("Zog wrote <b>hello</b>");
  await page.keyboard.press("Enter");
  await told.nth(2).waitFor();
  expect(await page.locator(".leaf b").count()).toBe(0);

  await press(page, "End the tale");
  await press(page, "End it");
  expect(await textOf(page, ".verdict h1")).toBe("A tale of 6 sentences");
  const saved = await download(page, "Save the tale");
  const lines = readFileSync(await saved.path(), "utf8").split("\n");
  expect(lines.slice(0, 6)).toEqual(await page.locator(".leaf p > span").allInnerTexts());
  expect(lines[1]).toBe("A purple dragon named Zog arrived.");
  expect(lines).toContain("The End");
});
