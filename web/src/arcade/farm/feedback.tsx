/** The little show that answers each action. */

import { type ComponentChildren, render } from "preact";
import { wantsStillness } from "../../lib/motion";
import type { Effects } from "../kit/effects";
import type { Point } from "../kit/surface";
import { CROPS } from "./farm";
import { Produce } from "./plants";
import type { News } from "./rules";
import { Can, Coin, Hoe, Sprite } from "./sprites";

/** Milliseconds in the air, for a crop or a coin. */
export const FLIGHT = 480;
const MOST_COINS = 14;

const SHAKE = { translate: ["0", "-5%", "5%", "-3%", "0"] };
const BOUNCE = { scale: [1, 1.22, 1] };

const at = ({ x, y }: Point) => `${x}px ${y}px`;

export function show(news: News, yard: HTMLElement, effects: Effects): void {
  const find = (selector: string) => yard.querySelector(selector) ?? yard;
  const middleOf = (element: Element): Point => {
    const [box, origin] = [element.getBoundingClientRect(), yard.getBoundingClientRect()];
    return { x: box.x + box.width / 2 - origin.x, y: box.y + box.height / 2 - origin.y };
  };
  const plot = find(`[data-plot="${"plot" in news ? news.plot : 0}"]`);
  const [here, size] = [middleOf(plot), plot.clientWidth];

  const nudge = (element: Element, frames: PropertyIndexedKeyframes, delay = 0) =>
    wantsStillness() || element.animate(frames, { duration: 240, delay });
  const launch = (art: ComponentChildren, scale: number, frames: PropertyIndexedKeyframes, delay = 0) => {
    if (wantsStillness()) return;
    const holder = find(".air").appendChild(document.createElement("div"));
    holder.style.fontSize = `${size * scale}px`;
    render(<Sprite>{art}</Sprite>, holder);
    holder.animate({ opacity: [1, 1], ...frames }, { duration: FLIGHT, delay }).onfinish = () =>
      holder.remove();
  };
  const arc = (from: Point, to: Point, sideways = 0) =>
    Array.from({ length: 11 }, (_, step) => {
      const [done, lift] = [step / 10, (step * (10 - step)) / 25];
      const [x, y] = [from.x + (to.x - from.x) * done ** 1.5, from.y + (to.y - from.y) * done ** 1.5];
      return at({ x: x + lift * sideways * size, y: y - lift * size * 0.9 });
    });
  const scatter = (colors: string[], count: number, from = here, speed = 2) =>
    effects.burst(from, colors, {
      count,
      speed: size * speed,
      size: size / 18,
      gravity: size * 7,
      life: 400,
    });
  const overhead = at({ x: here.x + size * 0.32, y: here.y - size * 0.32 });
  const wield = (tool: ComponentChildren, tilts: number[]) =>
    launch(tool, 0.75, {
      translate: [overhead, overhead],
      rotate: tilts.map((tilt) => `${tilt}deg`),
      opacity: [1, 1, 1, 1, 0],
    });

  switch (news.type) {
    case "till":
      wield(<Hoe />, [40, -55, -40, -45, -45]);
      scatter(["#a56f42", "#74472f", "#6fd04f"], 10);
      break;
    case "plant":
      scatter(["#fff3b8"], 5, here, 1);
      effects.float({ x: here.x, y: here.y - size / 4 }, `−${CROPS[news.crop].cost}`, "#fff", size / 4);
      break;
    case "water":
      wield(<Can />, [0, -40, -48, -40, -20]);
      scatter(["#4db8ff", "#d4f1ff"], 12, { x: here.x, y: here.y - size / 5 }, 0.9);
      break;
    case "harvest":
      scatter(["#a56f42", "#fff3a0"], 7);
      launch(<Produce crop={news.crop} />, 0.85, {
        translate: arc(here, middleOf(find(".basket"))),
        rotate: ["0deg", "-20deg", "200deg"],
        scale: [1, 1.2, 0.5],
      });
      nudge(find(".basket"), BOUNCE, FLIGHT);
      break;
    case "sold": {
      const [basket, purse] = [middleOf(find(".basket")), middleOf(find(".purse .coin"))];
      effects.float({ x: basket.x, y: basket.y - size / 2 }, `+${news.coins}`, "#ffe066", size / 2);
      for (let coin = 0; coin < Math.min(news.coins, MOST_COINS); coin++) {
        launch(<Coin />, 0.36, { translate: arc(basket, purse, Math.random() * 2 - 1) }, coin * 35);
        if (coin % 5 === 0) nudge(find(".purse"), BOUNCE, FLIGHT + coin * 40);
      }
      break;
    }
    case "wet":
      nudge(plot, { scale: [1, 0.94, 1] });
      break;
    case "dear":
    case "late":
      nudge(plot, SHAKE);
      nudge(find(news.type === "dear" ? ".purse" : ".day"), SHAKE);
      break;
    case "empty":
      nudge(find(".sell"), SHAKE);
  }
}
