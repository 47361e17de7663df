import { expect, test } from "vitest";
import { button } from "./support/actions";
import { headline, make, openOffline } from "./support/arcade";
import { LAPTOP, MOVING, PHONE } from "./support/browser";
import { faultsOf } from "./support/faults";
import { useDevices } from "./support/setup";

const devices = useDevices();

const seat = (page, number) => page.locator(`.seat.seat-${number}`);
const points = (page) => page.locator(".points").evaluateAll((all) => all.map((one) => one.ariaLabel));

/** From here on, time passes only in `pass`. */
async function start(page) {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 10_000));
  await button(page, "Play").click();
}

async function pass(page, seconds) {
  for (let frame = 0; frame < seconds * 4; frame++) await page.clock.fastForward(250);
}

async function expectUsable(page) {
  // The checks wait on timers of their own.
  await page.clock.resume();
  expect(await faultsOf(page)).toEqual([]);
}

test("two thumbs steer two blobs on a phone, and falling together is a draw", async () => {
  const page = await openOffline(
    devices(),
    { ...PHONE, ...MOVING },
    make("sumo", { players: 2, first_to: 1 }),
  );
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...fingers) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
    });
  await start(page);
  await touch("touchStart", [200, 700], [200, 150]);
  await touch("touchMove", [160, 740], [240, 110]);
  await pass(page, 3.5);
  expect(await page.locator(".call").innerText()).toBe("Splash! It’s a draw");
  await touch("touchEnd");

  await pass(page, 5.5);
  expect(await page.locator(".round b").innerText()).toBe("2");
  await button(page, "Taro: Dash").tap();
  await pass(page, 0.25);
  expect(await page.locator(".dash.ready").getAttribute("aria-label")).toBe("Momo: Dash");
  await touch("touchStart", [200, 700]);
  await touch("touchMove", [160, 740]);
  await pass(page, 4);
  await touch("touchEnd");
  expect(await headline(page).innerText()).toBe("Taro wins!");

  await pass(page, 1);
  await button(page, "Restart").tap();
  expect(await points(page)).toEqual(["Points: 0 of 1", "Points: 0 of 1"]);
  await expectUsable(page);
});

test("a changed key is kept, and plays against the computer, as does the mouse", async () => {
  const page = await openOffline(devices(), LAPTOP, make("sumo", { first_to: 2 }));
  await button(page, "Keys and gamepads").click();
  await button(page, "Momo, Left: A").click();
  await page.keyboard.press("Control");
  await page.getByText("The browser needs that key.").waitFor();
  await page.keyboard.press("KeyQ");
  for (const code of ["KeyQ", "ArrowUp", "KeyO"]) await page.keyboard.down(code);
  expect(await page.locator(".sumo-keys .held").allInnerTexts()).toEqual(["Q", "↑", "O"]);
  for (const code of ["KeyQ", "ArrowUp", "KeyO"]) await page.keyboard.up(code);
  await page.getByText("Most at once: 3 (Q + ↑ + O)").waitFor();
  await expectUsable(page);

  await page.reload();
  await start(page);
  await pass(page, 0.5);
  await page.keyboard.down("KeyQ");
  await pass(page, 3.25);
  await page.keyboard.up("KeyQ");
  expect(await page.getByRole("status").innerText()).toBe("Taro scores! Momo 0, Taro 1");
  await page.mouse.move(260, 780);
  await page.mouse.down();
  // Left alone, the blob would still be standing after this.
  await pass(page, 5);
  expect(await points(page)).toEqual(["Points: 0 of 2", "Points: 2 of 2"]);
  await page.mouse.up();
  await pass(page, 3);
  expect(await headline(page).innerText()).toBe("Taro wins!");
  await expectUsable(page);
});

test("gamepads join and drop out in the middle of a game", async () => {
  const page = await openOffline(devices(), PHONE, make("sumo"));
  const plug = async (...helds) => {
    await page.evaluate((helds) => {
      const buttons = (held) => Array.from({ length: 16 }, (_, at) => ({ pressed: held.includes(at) }));
      navigator.getGamepads = () =>
        helds.map((held, index) => held && { index, connected: true, axes: [0, 0], buttons: buttons(held) });
    }, helds);
    await pass(page, 0.25);
  };
  await start(page);
  await plug([0], [0]);
  expect(await page.locator(".seat small").allInnerTexts()).toEqual(["Gamepad", "Gamepad"]);
  await plug([], [12, 15]);
  await pass(page, 3);
  expect(await points(page)).toEqual(["Points: 1 of 3", "Points: 0 of 3"]);
  await pass(page, 2);

  await plug([], null);
  expect([await seat(page, 1).locator("small").innerText(), await headline(page).count()]).toEqual([
    "Computer",
    0,
  ]);
  await plug(null);
  expect(await headline(page).innerText()).toBe("Paused");
  expect(await page.locator(".notice").innerText()).toContain("Momo’s gamepad is gone.");
  await plug([9]);
  expect([await seat(page, 0).locator("small").innerText(), await headline(page).count()]).toEqual([
    "Gamepad",
    0,
  ]);
});
