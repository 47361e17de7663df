import { expect, test } from "vitest";
import { press } from "./support/actions";
import { PHONE } from "./support/browser";
import { expectUsable, startGame } from "./support/classics";
import { textOf } from "./support/reading";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

const STEPS = { w: -5, s: 5, a: -1, d: 1 };

async function start(...choices) {
  const page = await devices().open(PHONE);
  let view = null;
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      view = JSON.parse(payload).state?.table?.view ?? view;
    }),
  );
  await startGame(page, server().insecureUrl, "dungeon", ...choices);
  await expect.poll(() => view).toBeTruthy();
  /** Does something that takes a turn, and waits until the page is ready for the next. */
  const turn = async (act) => {
    const next = view.turn + 1;
    await act();
    await expect.poll(() => view.turn, { interval: 5 }).toBe(next);
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  };
  return { page, turn, seen: () => view };
}

/** The first key of the shortest walk to a square that is wanted, through squares without monsters. */
function keyTowards({ squares, hero }, isWanted) {
  const firstKeys = new Map([[hero.cell, undefined]]);
  for (const [cell, first] of firstKeys) {
    if (first && isWanted(squares[cell])) return first;
    if (squares[cell].monster) continue;
    for (const [key, step] of Object.entries(STEPS)) {
      const next = cell + step;
      const isOpen = squares[next] && squares[next].thing !== "wall" && Math.abs((next % 5) - (cell % 5)) < 2;
      if (isOpen && !firstKeys.has(next)) firstKeys.set(next, first ?? key);
    }
  }
}

test("a hero fights towards the door, and leaves by it if still alive", async () => {
  const { page, turn, seen } = await start("Easy", "The door leads deeper");
  const step = (isWanted) => keyTowards(seen(), isWanted);
  const explore = () => step((sight) => !sight.visited && !sight.monster) ?? step((sight) => sight.monster);
  while (!seen().fight) await turn(() => page.keyboard.press(step((sight) => sight.monster) ?? explore()));
  expect(await textOf(page, ".status h1")).toMatch(new RegExp(`will hit for ${seen().fight.blow}$`));
  await expectUsable(page);
  await turn(() => press(page, /^Flee/));
  expect(await textOf(page, ".tale")).toMatch(/^You roll \d and break away/);

  while (!seen().ending) {
    const { fight, hero, squares } = seen();
    if (hero.potions && hero.health <= 5) await turn(() => page.keyboard.press("p"));
    else if (fight) await turn(() => press(page, /^Attack/));
    else if (squares[hero.cell].thing === "door") await turn(() => press(page, /^Leave/));
    else await turn(() => page.keyboard.press(step((sight) => sight.thing === "door") ?? explore()));
  }
  const { hero } = seen();
  const ending = hero.health ? `^You escaped with ${hero.gold} gold!$` : "fell in battle|lost in the dark";
  expect(await textOf(page, ".verdict h1")).toMatch(new RegExp(ending));
  expect(await page.locator(".fog").count()).toBe(0);
});

test("on hard, pacing by tap, swipe and key burns the torch and then the hero", async () => {
  const { page, turn, seen } = await start("Hard");
  const home = seen().hero.cell;
  await turn(() => page.locator('.cells [aria-disabled="false"]').first().tap());
  const away = seen().hero.cell - home;
  const keyOf = (step) => Object.keys(STEPS).find((key) => STEPS[key] === step);

  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await turn(async () => {
    await touch("touchStart", { x: 195, y: 330 });
    await touch("touchMove", { x: 195 - 80 * (away % 5), y: 330 - 80 * Math.trunc(away / 5) });
    await touch("touchEnd");
  });
  expect(seen().hero.cell).toBe(home);
  while (!seen().ending)
    await turn(() => page.keyboard.press(keyOf(seen().hero.cell === home ? away : -away)));
  expect(await textOf(page, ".verdict h1")).toBe("You were lost in the dark.");
});
