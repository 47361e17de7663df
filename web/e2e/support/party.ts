import type { Page } from "playwright-core";
import { expect } from "vitest";
import { joinRoom, press } from "./actions";
import { type Devices, PHONE, TV } from "./browser";
import type { Server } from "./server";

/** Calls a tool as the page's own player. */
export async function callTool(page: Page, tool: string, args = {}) {
  const result = await page.evaluate(([tool, args]) => window.parlor.agent[tool](args), [tool, args]);
  expect(result.isError, JSON.stringify(result.content)).toBeFalsy();
  return result.structuredContent;
}

/** Opens a lobby with `name` as its host, and returns the room's code. */
export async function hostRoom(page: Page, server: Server, game: string, name: string): Promise<string> {
  await page.goto(`${server.insecureUrl}/play/${game}`);
  await page.waitForFunction(() => window.parlor);
  const { code } = await callTool(page, "create_room", { name, game });
  await page.locator(".lobby").waitFor();
  return code;
}

/** Seats more people on a page that is in a lobby. */
export async function addSeats(page: Page, names: string[]): Promise<void> {
  for (const name of names) {
    await press(page, "Add a player on this device");
    await page.getByLabel("Their name").fill(name);
    await page.keyboard.press("Enter");
    await page.locator("dialog").waitFor({ state: "detached" });
  }
}

/** Starts a game for several people on one page. The first of them is the host. */
export async function startOnOneDevice(
  page: Page,
  server: Server,
  game: string,
  names: string[],
  settings = {},
) {
  const code = await hostRoom(page, server, game, names[0]);
  await addSeats(page, names.slice(1));
  await callTool(page, "start_game", { settings });
  await page.locator(".playing").waitFor();
  return code;
}

/** A phone for each name, the host's first, and a TV, all in the lobby. `heard` has each page's socket frames. */
export async function gatherPhones(devices: Devices, server: Server, game: string, names: string[]) {
  const heard = new Map<Page, string[]>();
  const open = async (device) => {
    const page = await devices.open(device);
    heard.set(page, []);
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => heard.get(page).push(`${payload}`)),
    );
    return page;
  };
  const phones = [await open(PHONE)];
  const code = await hostRoom(phones[0], server, game, names[0]);
  for (const name of names.slice(1)) {
    phones.push(await open(PHONE));
    await joinRoom(phones.at(-1), `${server.insecureUrl}/room/${code}`, name);
  }
  const tv = await open(TV);
  await tv.goto(`${server.insecureUrl}/tv/${code}`);
  await tv.locator(".lobby").waitFor();
  return { code, phones, tv, heard };
}

/** Takes the device at a pass screen, and returns whose hands it is in. */
export async function takeDevice(page: Page): Promise<string> {
  const name = (await page.locator(".pass h1").innerText()).replace("Pass to ", "");
  await press(page, `I am ${name}`);
  await page.locator(".party-frame").waitFor();
  return name;
}
