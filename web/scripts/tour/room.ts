import type { Server } from "../../e2e/support/server";
import type { GameCard } from "../../src/generated/protocol";
import { type Inspector, visit } from "./inspector";
import { doodle, guessRight, move } from "./moves";
import { type Answer, type Seat, seatGuest, seatOf } from "./seats";

const GUESTS = ["Fox", "Night Owl", "Wren"];
/** After this many moves the host ends the game. */
const MOST_MOVES = 50;
const EARLY_MOVES = 3;
const MIDDLE_MOVES = 12;
/** How long a table where nobody can move may wait for a timer, in seconds. */
const LONGEST_WAIT = 8;

export async function tourRoom(inspector: Inspector, server: Server, game: GameCard): Promise<void> {
  const { player, tv } = inspector;
  await visit(player, `/play/${game.id}`);
  await player.locator(".rules h1", { hasText: game.name }).waitFor();
  await inspector.look("start", player, ["laptop", "phone"]);

  const host = seatOf(player);
  const { code } = await host("create_room", { name: "Otter", game: game.id });
  const leaving = new AbortController();
  try {
    const count = game.kind === "classic" ? Math.min(game.max_players, 2) : GUESTS.length + 1;
    const seats = [host];
    for (const name of GUESTS.slice(0, count - 1))
      seats.push(await seatGuest(server, code, name, leaving.signal));
    await visit(tv, "/");
    await visit(tv, `/tv/${code}`);
    const look = async (screen: string, selector: string) => {
      for (const page of [player, tv]) await page.locator(selector).first().waitFor();
      await inspector.lookAtRoom(screen, code);
    };
    await look("lobby", ".lobby");
    if (seats.length > 1) await openTheNight(host, seats);
    const { error } = await host("start_game", { game: game.id });
    if (error) throw new Error(error.message);
    for (const page of [player, tv])
      await page.waitForFunction((name) => document.title.includes(name), game.name);
    await play(game.id, host, seats, (screen) => look(screen, ".hud, .results"));
    if ((await host("get_state")).phase !== "finished") await host("end_game");
    await look("end", ".verdict, .results");
  } finally {
    leaving.abort();
  }
}

/** A quick game first, so that the night has points to show, even after a game that the host ends early. */
async function openTheNight(host: Seat, seats: Seat[]): Promise<void> {
  await host("start_game", { game: "tic-tac-toe" });
  while (await moveAny("tic-tac-toe", seats, 0));
}

/** Looks at each stage of the game when it first comes, after a few moves, and in the middle. */
async function play(game: string, host: Seat, seats: Seat[], look: (screen: string) => Promise<void>) {
  const seen = new Set<string>();
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    const state = await host("get_state");
    if (state.phase === "finished") return;
    const turn = `${state.view.step ?? state.view.turn} ${state.phase}`;
    if (["drawing", "working"].includes(state.phase) && !seen.has(turn)) await doodle(seats);
    seen.add(turn);
    const screens = [stageOf(state), moves >= EARLY_MOVES && "early", moves >= MIDDLE_MOVES && "middle"];
    const fresh = screens.filter((screen) => screen !== false).filter((screen) => !seen.has(screen));
    for (const screen of fresh) seen.add(screen);
    if (fresh[0]) await look(fresh[0]);

    // One turn shows all of Sketch's screens.
    if (game === "sketch" && state.phase === "reveal") return;
    if (game === "sketch" && state.phase === "drawing") await guessRight(seats);
    else if (await moveAny(game, seats, moves)) continue;
    const later = await host("get_state", { wait_seconds: LONGEST_WAIT });
    if (JSON.stringify(later.view) === JSON.stringify(state.view)) return;
  }
}

function stageOf({ phase, view }: Answer): string {
  return typeof view.stage === "string" ? view.stage : phase;
}

/** The seats take turns to be asked first. */
async function moveAny(game: string, seats: Seat[], moves: number): Promise<boolean> {
  const first = moves % seats.length;
  for (const mayRetreat of [false, true]) {
    for (const seat of [...seats.slice(first), ...seats.slice(0, first)])
      if (await move(game, seat, mayRetreat)) return true;
  }
  return false;
}
