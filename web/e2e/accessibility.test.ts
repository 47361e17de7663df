import { expect, test } from "vitest";
import { arc, chooseWord, draw, joinRoom, makeRoom, press, say } from "./support/actions";
import { LAPTOP, PHONE } from "./support/browser";
import { faultsOf } from "./support/faults";
import { useDevices, useServer } from "./support/setup";

const server = useServer();
const devices = useDevices();

test.for(["light", "dark"])("every screen is usable in the %s theme", async (colorScheme) => {
  const [laptop, phone] = [
    await devices().open({ ...LAPTOP, colorScheme }),
    await devices().open({ ...PHONE, colorScheme }),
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
