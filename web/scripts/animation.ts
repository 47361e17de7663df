/** Plays a short night on the real program, and films it for the README. */

import { writeFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { button, chooseWord, joinRoom, makeRoom, press, say, useOwnWords } from "../e2e/support/actions";
import { Devices, LAPTOP, PHONE } from "../e2e/support/browser";
import { Server } from "../e2e/support/server";
import { drawDoodle } from "./doodles";
import { Film, filmed } from "./film";

const FILE = "../docs/parlor.png";
const MOST_BYTES = 1_500_000;

/** The film shows `tv` and `fox`. The other two play out of sight. */
interface Cast {
  film: Film;
  tv: Page;
  fox: Page;
  host: Page;
  owl: Page;
}

async function type(film: Film, page: Page, text: string, keysPerFrame: number): Promise<void> {
  for (let at = 0; at < text.length; at += keysPerFrame) {
    await page.keyboard.type(text.slice(at, at + keysPerFrame));
    await film.shoot(130);
  }
}

async function join({ film, tv, fox, host, owl }: Cast, home: string): Promise<void> {
  const code = await makeRoom(host, home, "Otter");
  await useOwnWords(host, ["lighthouse", "snail", "balloon", "ice cream", "rocket"]);
  for (const change of ["Rounds (turns each): fewer", "Word choices: more"]) {
    await press(host, change);
    await press(host, change);
  }
  // Filming is slow, and a turn must outlast it.
  const longer = button(host, "Seconds a turn: more");
  while (await longer.isEnabled()) await longer.click({ force: true });
  await tv.goto(`${home}/tv/${code}`);
  await tv.locator(".rules .cover > *").first().waitFor();

  film.caption = "Scan the code. No app, no account.";
  await film.shoot(900, await tv.locator(".qr").screenshot());
  await fox.goto(`${home}/room/${code}`);
  await fox.getByLabel("Your name").focus();
  await type(film, fox, "Fox", 1);
  await press(fox, "Join");
  await fox.locator(".lobby").waitFor();
  await joinRoom(owl, `${home}/room/${code}`, "Owl");
  await tv.locator(".people", { hasText: "Owl" }).waitFor();
  await film.shoot(700);
}

async function playSketch({ film, tv, fox, host, owl }: Cast): Promise<void> {
  const secondSuccessOf = (name: string) => tv.locator(".log").getByText(`${name} got it!`).nth(1).waitFor();
  await press(host, "Start the game");
  await drawDoodle(host, await chooseWord(host, "balloon"));
  for (const page of [fox, owl]) await say(page, "balloon");

  film.caption = "Draw on your phone…";
  await drawDoodle(fox, await chooseWord(fox, "lighthouse"), () => film.shoot(130));
  await say(host, "a candle?");
  await say(owl, "lighthouse");
  await secondSuccessOf("Owl");
  await film.shoot(700);
  await say(host, "lighthouse");

  film.caption = "…and guess what the others draw.";
  await drawDoodle(owl, await chooseWord(owl, "snail"), () => film.shoot(130));
  await fox.locator(".chat input").focus();
  await type(film, fox, "snail", 2);
  await fox.keyboard.press("Enter");
  await secondSuccessOf("Fox");
  await film.shoot(800);
  await say(host, "snail");
}

async function vote({ film, tv, fox, host, owl }: Cast): Promise<void> {
  await host.locator(".podium").waitFor();
  await press(host, "Tonight");
  await press(host, "Let everyone vote");
  for (const page of [tv, fox]) await page.locator(".candidate:last-child .cover > *").first().waitFor();
  film.caption = "Vote on the next game. Nobody joins twice.";
  await film.shoot(500);
  for (const [page, choice, tally, ms] of [
    [host, 0, "1 vote", 350],
    [fox, 1, "1 vote", 450],
    [owl, 1, "2 votes", 800],
  ] as const) {
    await page.locator(".candidate").nth(choice).click();
    for (const screen of [tv, fox]) await screen.locator(".candidate").nth(choice).getByText(tally).waitFor();
    await film.shoot(ms);
  }
  await press(host, /^Next: /);
}

async function crown({ film, tv, fox, host }: Cast): Promise<void> {
  await press(host, "End the night");
  for (const page of [tv, fox]) await page.locator(".finale .exhibit canvas").first().waitFor();
  film.caption = "Points add up to the night’s podium.";
  await film.shoot(2_200);
}

// The address is only shown: it is what a host on a home network sees.
const server = await Server.start("--public-url", "http://192.168.1.20:8787");
const devices = await Devices.launch();
try {
  const tv = await devices.open(filmed(1280, 720));
  const fox = await devices.open({ ...PHONE, ...filmed(375, 750) });
  const host = await devices.open({ ...LAPTOP, reducedMotion: "reduce" });
  const owl = await devices.open({ ...LAPTOP, reducedMotion: "reduce" });
  const cast = { film: await Film.of(devices, tv, fox), tv, fox, host, owl };
  await join(cast, server.insecureUrl);
  for (const scene of [playSketch, vote, crown]) await scene(cast);
  if (devices.problems.length) throw new Error(devices.problems.join("\n"));

  const png = cast.film.encode();
  if (png.length > MOST_BYTES)
    throw new Error(`The film has ${png.length} bytes, and may have ${MOST_BYTES}`);
  writeFileSync(FILE, png);
  console.log(`${FILE}: ${cast.film.seconds} s, ${png.length} bytes`);
} finally {
  await devices.close();
  await server.dispose();
}
