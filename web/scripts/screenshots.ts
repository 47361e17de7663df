/** Plays through every screen, and saves each to `screenshots/`. */

import { mkdirSync } from "node:fs";
import type { Page } from "playwright-core";
import {
  arc,
  chooseWord,
  draw,
  endGame,
  joinRoom,
  makeRoom,
  press,
  say,
  useOwnWords,
} from "../e2e/support/actions";
import { Devices, LAPTOP, PHONE, TV } from "../e2e/support/browser";
import { Server } from "../e2e/support/server";
import { drawDoodle } from "./doodles";

const SETTLE = 700;

async function shoot(name: string, pages: Record<string, Page>, wait = SETTLE): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, wait));
  await Promise.all(
    Object.entries(pages).map(([size, page]) => page.screenshot({ path: `screenshots/${name}-${size}.png` })),
  );
}

/** The phone again on its side, with its keyboard open, and as a small one. */
async function shootPhoneShapes(name: string, phone: Page): Promise<void> {
  for (const [shape, width, height] of [
    ["sideways", 844, 390],
    ["keyboard", 390, 420],
    ["small", 360, 600],
  ] as const) {
    await phone.setViewportSize({ width, height });
    await shoot(name, { [shape]: phone }, 300);
  }
  await phone.setViewportSize(PHONE.viewport);
}

async function tourSketch(devices: Devices, home: string): Promise<void> {
  const [laptop, phone, tv] = await Promise.all([
    devices.open(LAPTOP, home),
    devices.open(PHONE, home),
    devices.open(TV, home),
  ]);
  const dark = await devices.open({ ...PHONE, colorScheme: "dark" }, home);
  const all = { laptop, phone, tv, dark };
  await shoot("01-home", all);
  await Promise.all([laptop, phone].map((page) => page.goto(`${home}/play/sketch`)));
  await shoot("02-start", { laptop, phone });

  const code = await makeRoom(laptop, home, "Otter");
  await phone.goto(`${home}/room/${code}`);
  await shoot("03-join", { phone });
  await joinRoom(phone, `${home}/room/${code}`, "Fox");
  await joinRoom(dark, `${home}/room/${code}`, "Night Owl");
  await tv.goto(`${home}/tv/${code}`);
  await useOwnWords(laptop, ["lighthouse", "snail", "balloon", "ice cream", "rocket"]);
  for (const change of ["Rounds (turns each): fewer", "Word choices: more"]) {
    await press(laptop, change);
    await press(laptop, change);
  }
  await laptop.evaluate(() => scrollTo(0, 0));
  await shoot("04-lobby", all);

  await press(laptop, "Start the game");
  await shoot("05-choosing", all);
  await chooseWord(laptop, "lighthouse");
  await drawDoodle(laptop, "lighthouse");
  await say(dark, "rocket?");
  await say(phone, "a candle");
  await say(phone, "lighthose");
  await say(dark, "lighthouse");
  await shoot("06-drawing", all);
  await shootPhoneShapes("06-drawing", phone);
  await say(phone, "lighthouse");
  await shoot("07-reveal", all);

  await phone.locator(".choices").waitFor();
  await shoot("08-phone-chooses", { phone });
  await chooseWord(phone, "snail");
  await drawDoodle(phone, "snail");
  await shoot("09-phone-draws", { phone, laptop });
  await shootPhoneShapes("09-phone-draws", phone);
  await press(laptop, "Menu");
  await press(dark, "Menu");
  await shoot("10-menu", { laptop, dark });
  await press(dark, "Close");
  await press(laptop, "Pause");
  await shoot("11-paused", all);
  await press(laptop, "Go on");
  for (const page of [laptop, dark]) await say(page, "snail");

  await chooseWord(dark, "balloon");
  await drawDoodle(dark, "balloon");
  for (const page of [laptop, phone]) await say(page, "balloon");
  await laptop.locator(".podium").waitFor();
  await shoot("12-results", all, 2_500);
}

/** A class of 40. Those without a page count as present for long enough. */
async function tourCrowd(devices: Devices, home: string): Promise<void> {
  const [laptop, phone, tv] = [await devices.open(LAPTOP), await devices.open(PHONE), await devices.open(TV)];
  const all = { laptop, phone, tv };
  const code = await makeRoom(phone, home, "Fox");
  await joinRoom(laptop, `${home}/room/${code}`, "Otter");
  await tv.goto(`${home}/tv/${code}`);
  const places = ["Bridge", "Castle", "Tower", "Garden", "Harbour"];
  await useOwnWords(
    phone,
    places.map((place) => `The ${place} at the end of the world`),
  );
  const names = ["Hippopotamus of the Nile", "שועל", "🎉 Panda", "Elk"];
  for (let seat = 2; seat < 40; seat++)
    await server.post(`/rooms/${code}/join`, { name: names[seat % names.length] });
  await shoot("16-crowd-lobby", all);
  await press(phone, "Seat 30 more");
  await press(phone, "Start the game");
  await shoot("17-crowd-choosing", { phone });
  await say(laptop, await chooseWord(phone));
  await draw(phone, arc(400, 300, 200));
  await shoot("18-crowd-drawing", all);
  await endGame(phone);
  await shoot("19-crowd-results", all, 1_500);
}

async function tourTeams(devices: Devices, home: string): Promise<void> {
  const [laptop, phone] = [await devices.open(LAPTOP), await devices.open(PHONE)];
  const code = await makeRoom(laptop, home, "Otter");
  await joinRoom(phone, `${home}/room/${code}`, "Fox");
  await laptop.getByLabel("Teams").check();
  await press(laptop, "Start the game");
  await phone.locator(".choosing").waitFor();
  for (const name of ["Elk", "Lynx", "Wren"]) await server.post(`/rooms/${code}/join`, { name });
  const [drawer, guesser] = (await phone.locator(".choices").count()) ? [phone, laptop] : [laptop, phone];
  await say(guesser, await chooseWord(drawer));
  await shoot("20-teams", { laptop, phone });
  await endGame(laptop);
  await shoot("21-teams-results", { laptop, phone }, 1_500);
}

async function tourTicTacToe(devices: Devices, home: string): Promise<void> {
  const start = `${home}/play/tic-tac-toe`;
  const pages = { laptop: await devices.open(LAPTOP, start), phone: await devices.open(PHONE, start) };
  await shoot("13-classic-start", pages);
  await pages.phone.getByLabel("Your name").fill("Fox");
  await press(pages.phone, "Invite a friend to a room");
  await shoot("13-host-lobby", { phone: pages.phone });
  await pages.phone.goto(start);
  const move = async (...cells: string[]) => {
    for (const cell of cells) for (const page of Object.values(pages)) await press(page, `${cell}: empty`);
  };
  for (const page of Object.values(pages)) {
    await press(page, "Play together on this device");
    await press(page, "Start the game");
  }
  await move("B2", "A2", "A1");
  await shoot("14-classic", pages);
  await move("B3", "C3");
  await shoot("15-classic-won", pages, 1_500);
  await shootPhoneShapes("15-classic-won", pages.phone);
}

mkdirSync("screenshots", { recursive: true });
const server = await Server.start("--public-url", "http://192.168.1.20:8787");
const devices = await Devices.launch();
try {
  for (const tour of [tourSketch, tourTicTacToe, tourCrowd, tourTeams]) {
    await tour(devices, server.insecureUrl);
    await devices.closePages();
  }
  if (devices.problems.length) throw new Error(devices.problems.join("\n"));
} finally {
  await devices.close();
  await server.dispose();
}
