import axe from "axe-core";
import { expect, test } from "vitest";
import { arc, chooseWord, draw, joinRoom, makeRoom, press, say } from "./support/actions";
import { LAPTOP, PHONE } from "./support/browser";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

/** Serious findings, targets under 48 px, and anything wider than the screen. */
async function faultsOf(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const serious = (await window.axe.run()).violations.filter(({ impact }) =>
      ["serious", "critical"].includes(impact),
    );
    const targets = [...document.querySelectorAll("a, button, input, select, summary")];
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

test.for(["light", "dark"])("every screen is usable in the %s theme", async (colorScheme) => {
  const look = { colorScheme, reducedMotion: "reduce" };
  const [laptop, phone] = [
    await devices().open({ ...LAPTOP, ...look }),
    await devices().open({ ...PHONE, ...look }),
  ];
  const check = async (selector, ...pages) => {
    for (const page of pages) {
      await page.locator(selector).first().waitFor();
      expect.soft(await faultsOf(page), selector).toEqual([]);
    }
  };
  await phone.goto(server().insecureUrl);
  await check(".tile", phone);
  const code = await makeRoom(phone, server().insecureUrl, "W".repeat(24));
  await laptop.goto(`${server().url}/room/${code}`);
  await check(".rules", laptop);
  await joinRoom(laptop, `${server().url}/room/${code}`, "Guest");
  await check(".lobby", phone, laptop);
  await press(phone, "Start the game");
  await check(".choosing", phone);
  const word = await chooseWord(phone);
  await draw(phone, arc(400, 300, 100));
  await say(laptop, `${word}x`);
  await check(".picture", phone, laptop);
  await say(laptop, word);
  await check(".reveal", phone);
  await press(phone, "Menu");
  await check(".sheet", phone);
  await press(phone, "End the game");
  await press(phone, "End the game");
  await check(".exhibit", phone, laptop);
  await phone.goto(`${server().insecureUrl}/play/tic-tac-toe`);
  await check(".rules", phone);
  await press(phone, "Play the computer");
  await check(".grid", phone);
});
