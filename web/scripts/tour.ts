/**
 * Plays the games that are named, or all, on a phone, a laptop and a TV. Saves each screen to
 * `screenshots/tour/`, and fails on whatever `Inspector` finds.
 *
 * `THEME=dark` takes the dark theme, and `POINTER=mouse` gives the player a mouse in place of a finger.
 */

import { execFileSync } from "node:child_process";
import { Devices } from "../e2e/support/browser";
import { BINARY, Server } from "../e2e/support/server";
import type { GameCard } from "../src/generated/protocol";
import { tourArcade } from "./tour/arcade";
import { Inspector } from "./tour/inspector";
import { tourRoom } from "./tour/room";

const catalogue: GameCard[] = JSON.parse(execFileSync(BINARY, ["games", "--json"], { encoding: "utf8" }));
const named = process.argv.slice(2).map((name) => {
  const game = catalogue.find(({ id }) => id === name);
  if (game) return game;
  console.error(`There is no game “${name}”. There are: ${catalogue.map(({ id }) => id).join(", ")}`);
  return process.exit(2);
});

const server = await Server.start("--no-rate-limits", "--public-url", "http://192.168.1.20:8787");
const devices = await Devices.launch();
try {
  const inspector = await Inspector.open(devices, server.insecureUrl);
  for (const game of named.length ? named : catalogue) {
    await inspector.inspect(game.id, () =>
      game.kind === "arcade" ? tourArcade(inspector, game.id) : tourRoom(inspector, server, game),
    );
  }
  console.log(`${inspector.screens} screens, ${inspector.faults} faults`);
  process.exitCode = inspector.faults ? 1 : 0;
} finally {
  await devices.close();
  await server.dispose();
}
