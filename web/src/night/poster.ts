/** The whole night as one picture: its podium, points, games and drawings. */

import type { Op } from "../canvas/ops";
import { Poster } from "../canvas/poster";
import { language, listOf, t } from "../lib/i18n";
import { podiumSteps, type Standing } from "../room/standings";

interface Night {
  headline: string;
  rows: Standing[];
  games: { name: string; color: string; winners: string }[];
  drawings: { caption: string; artist: string; ops: Op[] }[];
}

const [WIDTH, GAP, HEAD_HEIGHT, PODIUM_HEIGHT] = [1600, 48, 250, 470];
const STEP_WIDTH = 380;
/** By place. */
const STEPS = [
  { height: 320, color: "#ffc83d" },
  { height: 240, color: "#d5dbea" },
  { height: 170, color: "#f0b183" },
];

/** A grid of `count` cells, each `heightOf` its width. */
function gridOf(count: number, columns: number, heightOf: (width: number) => number) {
  const gap = columns > 4 ? GAP / 2 : GAP * 0.7;
  const width = (WIDTH - 2 * GAP - (columns - 1) * gap) / columns;
  const height = heightOf(width);
  const cell = (index: number, top: number): [number, number, number, number] => [
    GAP + (index % columns) * (width + gap),
    top + Math.floor(index / columns) * (height + gap),
    width,
    height,
  ];
  return { cell, height: count && Math.ceil(count / columns) * (height + gap) + GAP / 2 };
}

export async function posterOf({ headline, rows, games, drawings }: Night): Promise<Poster> {
  const steps = podiumSteps(rows);
  const rest = rows.filter(({ place }) => place > STEPS.length);
  const restGrid = gridOf(rest.length, 4, () => 60);
  const gameGrid = gridOf(games.length, Math.min(games.length, 4), () => 110);
  // More drawings get smaller, which keeps the picture within what a phone can make.
  const columns = Math.max(3, Math.ceil(Math.sqrt(drawings.length * 0.6)));
  const drawingGrid = gridOf(drawings.length, columns, (width) => width * 0.75 + width / 5);
  const restTop = HEAD_HEIGHT + PODIUM_HEIGHT + GAP;
  const [gameTop, drawingTop] = [restTop + restGrid.height, restTop + restGrid.height + gameGrid.height];

  const poster = new Poster(WIDTH, drawingTop + drawingGrid.height);
  const date = new Date().toLocaleDateString(language, { dateStyle: "long" });
  poster.write(`${t("app-name")} · ${date}`, 40, WIDTH / 2, 70, WIDTH);
  poster.write(headline, 88, WIDTH / 2, 165, WIDTH - 2 * GAP);
  // The winner stands in the middle.
  const inOrder = steps.length > 1 ? [steps[1], steps[0], steps[2]].flatMap((step) => step ?? []) : steps;
  for (const [index, { place, score, players }] of inOrder.entries()) {
    const { height = 0, color = "" } = STEPS[place - 1] ?? {};
    const middle = WIDTH / 2 + (index - (inOrder.length - 1) / 2) * (STEP_WIDTH + GAP / 2);
    const top = HEAD_HEIGHT + PODIUM_HEIGHT - height;
    poster.card(color, middle - STEP_WIDTH / 2, top, STEP_WIDTH, height);
    poster.write(listOf(players.map(({ name }) => name)), 56, middle, top - 48, STEP_WIDTH);
    poster.write(`${place}`, 84, middle, top + height / 2 - 22, STEP_WIDTH);
    poster.write(t("points", { points: score }), 38, middle, top + height / 2 + 44, STEP_WIDTH);
  }
  for (const [index, { place, name, score }] of rest.entries()) {
    const [x, y, width, height] = restGrid.cell(index, restTop);
    poster.card("#fff", x, y, width, height);
    poster.write(`${place}. \u2068${name}\u2069 · ${score}`, 32, x + width / 2, y + height / 2, width - 20);
  }
  for (const [index, { name, color, winners }] of games.entries()) {
    const [x, y, width, height] = gameGrid.cell(index, gameTop);
    poster.card(color, x, y, width, height);
    poster.write(name, 38, x + width / 2, y + height * (winners ? 0.33 : 0.5), width - 20);
    poster.write(winners, 28, x + width / 2, y + height * 0.73, width - 20);
  }
  for (const [index, { caption, artist, ops }] of drawings.entries()) {
    const [x, y, width, height] = drawingGrid.cell(index, drawingTop);
    poster.card("#fff", x, y, width, height);
    await poster.drawing(ops, x, y, width);
    poster.write(caption, width / 14, x + width / 2, y + width * 0.805, width * 0.94);
    poster.write(artist, width / 20, x + width / 2, y + width * 0.89, width * 0.94);
  }
  return poster;
}
