import { expect, test } from "vitest";
import {
  arc,
  button,
  chooseWord,
  draw,
  joinRoom,
  makeRoom,
  press,
  say,
  useOwnWords,
} from "./support/actions";
import { LAPTOP, PHONE } from "./support/browser";
import { BLACK, colorAt, pictureOf, RED, textOf, WHITE } from "./support/reading";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

async function startDrawing(drawerSize, guesserSize, word?) {
  const [drawer, guesser] = [await devices().open(drawerSize), await devices().open(guesserSize)];
  const code = await makeRoom(drawer, server().insecureUrl, "Drawer");
  await joinRoom(guesser, `${server().insecureUrl}/room/${code}`, "Guesser");
  if (word) {
    await useOwnWords(drawer, [word, "one", "two", "three", "four"]);
    await press(drawer, "Word choices: more");
    await press(drawer, "Word choices: more");
  }
  await press(drawer, "Start the game");
  await chooseWord(drawer, word);
  await guesser.locator(".hint").waitFor();
  const sees = (x, y, color) => expect.poll(() => colorAt(guesser, x, y)).toEqual(color);
  return { drawer, guesser, sees };
}

test("every tool and shortcut works, and the guesser has the same pixels", async () => {
  const { drawer, guesser, sees } = await startDrawing(LAPTOP, PHONE);
  expect(await drawer.locator(".colors button").count()).toBe(12);
  await draw(drawer, arc(400, 300, 100));
  await drawer.keyboard.press("f");
  await press(drawer, "Red");
  await draw(drawer, [[400, 300]]);
  await sees(400, 300, RED);

  await press(drawer, "Eraser (E)");
  await drawer.getByLabel("Brush size").fill("40");
  await draw(drawer, [[400, 300]]);
  await sees(418, 300, WHITE);
  await sees(423, 300, RED);
  await drawer.keyboard.press("Control+z");
  await sees(400, 300, RED);
  await press(drawer, "Clear");
  await sees(500, 300, WHITE);
  await drawer.keyboard.press("Meta+z");
  await sees(500, 300, BLACK);

  await drawer.keyboard.press("b");
  await drawer.locator(".chat input").pressSequentially("fun");
  expect(await button(drawer, "Brush (B)").getAttribute("aria-pressed")).toBe("true");
  await expect.poll(() => pictureOf(guesser)).toBe(await pictureOf(drawer));
});

test("a stroke released outside the canvas ends there, and the keyboard alone can draw", async () => {
  const { drawer, sees } = await startDrawing(LAPTOP, LAPTOP);
  await draw(drawer, [
    [100, 100],
    [0, 100],
    [-100, 100],
    [-100, 300],
  ]);
  const box = await drawer.locator(".pad").boundingBox();
  await drawer.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 5 });
  await drawer.locator(".pad").focus();
  for (const key of ["Space", ...Array(5).fill("ArrowDown"), "Space", ...Array(5).fill("ArrowRight")]) {
    await drawer.keyboard.press(key);
  }
  await sees(400, 355, BLACK);
  await sees(2, 100, BLACK);
  for (const [x, y] of [
    [1, 200],
    [200, 300],
    [450, 360],
  ])
    await sees(x, y, WHITE);
});

test("a second finger neither draws nor zooms", async () => {
  const { drawer, sees } = await startDrawing(PHONE, LAPTOP);
  const box = await drawer.locator(".pad").boundingBox();
  const finger = (id, x, y) => ({ id, x: box.x + (x / 800) * box.width, y: box.y + (y / 600) * box.height });
  const session = await drawer.context().newCDPSession(drawer);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", finger(0, 350, 300));
  await touch("touchStart", finger(0, 350, 300), finger(1, 450, 300));
  for (let apart = 100; apart <= 300; apart += 50)
    await touch("touchMove", finger(0, 400 - apart, 300), finger(1, 400 + apart, 300));
  await touch("touchEnd");
  await sees(120, 300, BLACK);
  await sees(600, 300, WHITE);
  expect(await drawer.evaluate(() => [visualViewport.scale, scrollY])).toEqual([1, 0]);
});

test("the tap after a quick stroke is not swallowed", async () => {
  const { drawer } = await startDrawing(PHONE, LAPTOP);
  await draw(drawer, arc(400, 300, 250));
  await press(drawer, "Red");
  await expect.poll(() => button(drawer, "Red").getAttribute("aria-pressed")).toBe("true");
});

test("picture, hint, timer and field stay in sight on any phone, with the keyboard open too", async () => {
  const { drawer, guesser } = await startDrawing(
    PHONE,
    PHONE,
    "The Great Wall of China at sunset, again".replace(",", ""),
  );
  const check = async (page, selectors, width, height) => {
    await page.setViewportSize({ width, height });
    for (const selector of selectors) {
      const fits = async () => {
        const box = await page.locator(selector).last().boundingBox();
        return (
          box.height > 10 &&
          box.x >= 0 &&
          box.y >= 0 &&
          box.x + box.width <= width &&
          box.y + box.height <= height
        );
      };
      await expect.poll(fits, { message: `${selector} at ${width}x${height}` }).toBe(true);
    }
  };
  for (const size of [
    [390, 844],
    [390, 400],
    [320, 568],
    [844, 390],
    [844, 190],
    [667, 375],
    [820, 1180],
  ]) {
    await check(guesser, [".picture", ".hint", ".countdown", ".chat input"], ...size);
  }
  for (const size of [
    [390, 844],
    [360, 600],
    [320, 568],
    [844, 390],
    [667, 375],
    [820, 1180],
  ]) {
    await check(drawer, [".picture", ".word", ".colors button", ".kit button"], ...size);
  }
});

test("a hint runs in its word's direction, and an Enter that confirms an IME candidate sends nothing", async () => {
  const { guesser } = await startDrawing(LAPTOP, LAPTOP, "שלום רב");
  const [first, second] = await guesser
    .locator(".hint > span")
    .evaluateAll((words) => words.map((word) => word.getBoundingClientRect().x));
  expect(first).toBeGreaterThan(second);

  const session = await guesser.context().newCDPSession(guesser);
  await guesser.locator(".chat input").fill("ねこ");
  const enter = { type: "keyDown", key: "Enter", text: "\r", windowsVirtualKeyCode: 229 };
  await session.send("Input.dispatchKeyEvent", enter);
  expect(await guesser.locator(".chat input").inputValue()).toBe("ねこ");
  await say(guesser, "שָׁלוֹםרב");
  await expect.poll(() => textOf(guesser, ".reveal h2")).toBe("שלום רב");
});

test("a countdown does not follow the device's date", async () => {
  const { guesser } = await startDrawing(LAPTOP, LAPTOP);
  await guesser.addInitScript(() => {
    const now = Date.now;
    Date.now = () => now() + 3_600_000;
  });
  await guesser.reload();
  expect(Number(await guesser.getByRole("timer").innerText())).toBeGreaterThan(40);
});
