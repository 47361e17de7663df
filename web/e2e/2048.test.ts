import { expect, test } from "vitest";
import { button, press } from "./support/actions";
import { PHONE } from "./support/browser";
import { expectUsable, startGame } from "./support/classics";
import { textOf } from "./support/reading";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

const KEYS = { up: "w", left: "ArrowLeft", down: "ArrowDown", right: "d" };
const SWIPES = { up: [0, -80], down: [0, 80], left: [-80, 0], right: [80, 0] };

/** The page's view after each move, the slides that it sent, and the refusals that it got. */
function listenTo(page) {
  const heard = { views: [], slides: [], refusals: [] };
  page.on("websocket", (socket) => {
    socket.on("framesent", ({ payload }) => {
      const { action } = JSON.parse(payload);
      if (action?.type === "slide") heard.slides.push(action.direction);
    });
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(payload);
      const view = message.state?.table?.view;
      if (view) heard.views[view.moves] = view;
      if (message.type === "refused") heard.refusals.push(message.reason);
    });
  });
  return heard;
}

async function swipe(page, [x, y]) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 195, y: 330 });
  await touch("touchMove", { x: 195 + x, y: 330 + y });
  await touch("touchEnd");
}

/** The board after a slide, before its new tile. */
function slid(cells, direction) {
  const [first, along, across] = { up: [0, 4, 1], down: [12, -4, 1], left: [0, 1, 4], right: [3, -1, 4] }[
    direction
  ];
  const after = cells.map(() => 0);
  for (const start of [0, 1, 2, 3].map((line) => first + line * across)) {
    const tiles = [0, 1, 2, 3].map((at) => cells[start + at * along]).filter(Boolean);
    for (let at = 0; at < tiles.length; at++) {
      if (tiles[at] === tiles[at + 1]) tiles.splice(at, 2, 2 * tiles[at]);
      after[start + at * along] = tiles[at];
    }
  }
  return after;
}

/** The move that merges least, now and next. It loses in some 45 moves, where random play takes over 100. */
function worstMove({ cells, open }) {
  const count = (board) => board.filter(Boolean).length;
  const clutter = (board) => 5 * count(board) + count(slid(board, "up")) + count(slid(board, "left"));
  return open.toSorted((a, b) => clutter(slid(cells, b)) - clutter(slid(cells, a)))[0];
}

test("by swipe, hint, button and a burst of keys, until the board is stuck", async () => {
  const page = await devices().open(PHONE);
  const { views, slides, refusals } = listenTo(page);
  const afterMove = async (move) => {
    const count = views.length;
    await move();
    await expect.poll(() => views.length, { interval: 5 }).toBe(count + 1);
  };
  await startGame(page, server().insecureUrl, "2048");
  await expect.poll(() => views.length).toBe(1);

  const swiped = views[0].open[0];
  await afterMove(() => swipe(page, SWIPES[swiped]));
  await press(page, "Hint");
  await page.locator(".pointer").waitFor();
  const { hint } = views[1];
  expect(await textOf(page, ".status h1")).toBe(`Hint: slide ${hint}`);
  await expectUsable(page);
  await afterMove(() => press(page, `Slide ${hint}`));
  expect(slides).toEqual([swiped, hint]);

  // All in one tick, so none has been answered when the next is pressed. The hint marks the queue's end.
  const burst = ["left", "left", "left", "left", "up", "up", "up", "right", "down"];
  await page.evaluate(
    (keys) =>
      keys.map((key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }))),
    [...burst.map((direction) => KEYS[direction]), "h"],
  );
  await expect.poll(() => views.at(-1).hint).toBeTruthy();
  const due = [swiped, hint];
  for (const direction of burst) if (views[due.length].open.includes(direction)) due.push(direction);
  expect(slides).toEqual(due);

  while (!views.at(-1).over) await afterMove(() => page.keyboard.press(KEYS[worstMove(views.at(-1))]));
  await button(page, "Play again").waitFor();
  expect(await textOf(page, ".verdict h1")).toBe("No moves left");
  expect((await page.locator("td").allTextContents()).map(Number)).toEqual(views.at(-1).cells);
  expect(refusals).toEqual([]);
});
