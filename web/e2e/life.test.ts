import { expect, test } from "vitest";
import { press } from "./support/actions";
import { PHONE } from "./support/browser";
import { expectUsable, startGame } from "./support/classics";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

const square = (page, name: string) => page.locator(`.cells > [aria-label^="${name}:"]`);
const expectAlive = (page, names: string) => {
  const alive = () =>
    page.locator(".alive").evaluateAll((all) => all.map((one) => one.ariaLabel.slice(0, 2)));
  return expect.poll(async () => (await alive()).join(" ")).toBe(names);
};

async function drag(page, ...names: string[]) {
  const finger = await page.context().newCDPSession(page);
  for (const [index, name] of names.entries()) {
    const { x, y, width, height } = await square(page, name).boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await finger.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
  }
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a dragged blinker repeats, a glider settles, and play goes on until Finish", async () => {
  const page = await devices().open(PHONE);
  await startGame(page, server().insecureUrl, "life");
  await drag(page, "C2", "C4");
  await expectAlive(page, "C2 C3 C4");
  await press(page, "Step");
  await expectAlive(page, "B3 C3 D3");
  await press(page, "Run");
  await page.getByRole("heading", { name: "It repeats every 2 generations." }).waitFor();
  await press(page, "Stop");
  await expectUsable(page);

  await press(page, "Patterns");
  await press(page, "Glider");
  await expectAlive(page, "A2 B3 C1 C2 C3");
  await press(page, "Run");
  await page.getByRole("heading", { name: "It settled in generation 11." }).waitFor();
  await square(page, "E5").tap();
  await square(page, "A1").press("Enter");
  await expectAlive(page, "A1 D4 D5 E4");
  await press(page, "Finish");
  await page.getByRole("heading", { name: "Longest run: 11 generations" }).waitFor();
});
