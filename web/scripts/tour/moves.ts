/** How a tour plays: at random from what is offered, with words where a game wants some. */

import { randomInt } from "node:crypto";
import type { Seat } from "./seats";

/** These end a game early or undo a move, so they are left for when nothing else is offered. */
const RETREATS = [
  "give_up",
  "leave",
  "finish",
  "undo",
  "clear",
  "erase",
  "unflag",
  "switch",
  "resume",
  "read",
];

const SENTENCES = [
  "A fox found a key under the old bridge.",
  "It opened the door of a tiny lighthouse.",
  "Inside, three snails were baking a cake.",
];
const QUESTIONS = ["Is it alive?", "Is it bigger than a chair?", "Can you eat it?", "Is it made of metal?"];
const WORDS =
  "apple bread cloud dream eagle forest garden house island jungle kitten lemon melon night ocean pencil queen river stone tiger uncle violin window xylophone yellow zebra earth engine elbow nest rabbit table".split(
    " ",
  );
const HOUSE = [
  { type: "rect", x: 280, y: 280, width: 240, height: 220 },
  { type: "circle", x: 660, y: 110, r: 55, color: "orange" },
  { type: "rect", x: 370, y: 390, width: 60, height: 110, color: "red" },
];

const pick = <Item>(items: Item[]) => items[randomInt(items.length || 1)];

/** What a seat might try, as tool calls, best first. */
type Tries = [tool: string, args: object][];

const typed = (texts: (string | undefined)[]): Tries => texts.map((text) => ["act", { text }]);

const OWN_WORDS: Record<string, () => Tries> = {
  "word-chain": () => typed(WORDS),
  "twenty-questions": () => typed([pick(QUESTIONS)]),
  "sentence-builder": () => typed([pick(SENTENCES)]),
  hangman: () => [["act", { action: { type: "set", word: "lighthouse", clue: "By the sea" } }]],
  relay: () => [["act", { action: { type: "caption", text: pick(SENTENCES) } }]],
};

/** Makes one move for a seat, if it has one. */
export async function move(game: string, seat: Seat, mayRetreat: boolean): Promise<boolean> {
  const state = await seat("get_state");
  if (state.phase === "finished") return false;
  const offered = state.actions.filter(({ type }) => mayRetreat || !RETREATS.includes(type));
  // By type first, so that a lone "ready" is not lost among a hundred placements.
  const type = pick([...new Set(offered.map((action) => action.type))]);
  const action = pick(offered.filter((one) => one.type === type));
  const tries: Tries = [...(OWN_WORDS[game]?.() ?? [])];
  if (action) tries.push(["act", { action }]);
  for (const [tool, args] of tries) if (!(await seat(tool, args)).error) return true;
  return false;
}

/** In Sketch, every seat says the word that the drawer knows. */
export async function guessRight(seats: Seat[]): Promise<void> {
  const states = await Promise.all(seats.map((seat) => seat("get_state")));
  const text = states.find(({ role }) => role === "drawer")?.view.word;
  for (const seat of seats) await seat("guess", { text });
}

/** Whoever holds a pen draws. The others are refused. */
export async function doodle(seats: Seat[]): Promise<void> {
  for (const seat of seats) await seat("draw", { shapes: HOUSE });
}
