/** Draws one of a team, in a frame whose x runs away from the mud. */

import { INK } from "../kit/effects";
import type { Point } from "../kit/surface";
import { CREAM, cord, MUD, oval, type Pen, placed, shape, TEAMS } from "./paint";
import type { Side } from "./rules";

export type Mood = "ready" | "strain" | "worry" | "glad" | "muddy";

export interface Pose {
  hip: Point;
  /** Of the spine: 0 is up, and more leans away from the mud. */
  angle: number;
  hands: Point[];
  /** None, for one who is stuck in the mud. */
  feet: Point[];
  mood: Mood;
  /** How far the face is turned to the mud, from 0 to 1. */
  turn: number;
}

const SKINS = ["#ffd2a8", "#a8693f", "#e8a872"];
const HAIR = ["#c8552b", "#3d2b5c", "#ffd24d"];
/** Half the width of each one's body. The anchor is the stoutest. */
const GIRTHS = [7.5, 7, 10];

/** A place on the body, from the hip: across it, and up the spine. */
export function onBody({ hip, angle }: Pick<Pose, "hip" | "angle">, across: number, up: number): Point {
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  return { x: hip.x + across * cos + up * sin, y: hip.y + across * sin - up * cos };
}

function drawFace(pen: Pen, mood: Mood): void {
  for (const x of [-3.8, 3.8]) {
    const inward = -Math.sign(x);
    if (mood === "strain") shape(pen, `M${x - inward * 2} -1.4l${inward * 3.6} 1.7l${-inward * 3.6} 1.4`);
    else if (mood === "glad") shape(pen, `M${x - 2} 1q2-3.5 4 0`);
    else {
      if (mood !== "ready") oval(pen, x, 0, 2.8, 3, CREAM, 0.8);
      oval(pen, x - 0.3, 0.3, 1.2, 1.4, INK, 0);
    }
  }
  if (mood === "strain") shape(pen, "M-4 4h8v3.4h-8zM-1.3 4v3.4M1.3 4v3.4", CREAM, 0.8);
  else if (mood === "glad") shape(pen, "M-4 3.5h8q-.5 5-4 5t-4-5z", "#e2445f", 1);
  else if (mood === "worry") oval(pen, 0, 6.3, 2, 2.3, INK, 0);
  else shape(pen, mood === "ready" ? "M-3 5q3 2.5 6 0" : "M-3 7q3-3 6 0");
}

/** One team has headbands and stripes, and the other bobble hats and spots. */
function drawHead(pen: Pen, side: Side, rank: number, { mood, turn }: Pose, skin: string): void {
  oval(pen, 0, 0, 10.5, 10, skin);
  if (mood === "strain") oval(pen, -turn * 2, 3, 7.5, 5.5, "#ff4d4d45", 0);
  if (side) {
    oval(pen, 1, -15, 3, 3, CREAM);
    shape(pen, "M-10-5q1-9 10-9t10 9z", TEAMS[1]);
  } else {
    shape(pen, "M-10-5l-1-7 5 1 2-5 4 3 5-3 1 5 5-1-1 7z", HAIR[rank]);
    shape(pen, "M10-5l7-4v5zl6 4-4 2z", TEAMS[0], 1);
  }
  shape(pen, "M-10-7.5h20l.6 3.7h-21.2z", side ? CREAM : TEAMS[0], 1.1);
  if (mood === "muddy") shape(pen, "M-9-13q1-6 7-5t7 3q1 8-2 7t-2-3q-2 3-4 1t-3 1-3-4z", MUD, 1);
  placed(pen, { x: -2.5 * turn, y: 0.3 }, 0, () => drawFace(pen, mood));
}

export function drawPuller(pen: Pen, side: Side, rank: number, pose: Pose): void {
  const [skin, girth] = [SKINS[(rank + side) % 3] ?? "", GIRTHS[rank] ?? 0];
  const across = (limb: number, reach: number) => (limb ? reach : -reach) * (1 - pose.turn * 0.7);
  pose.feet.forEach((foot, limb) => {
    cord(pen, [onBody(pose, across(limb, 4), 0), foot], 4.4, "#54407a");
    placed(pen, foot, pose.turn ? 0.2 : pose.angle, () => oval(pen, -1.5 * pose.turn, 0, 4.4, 2.7, CREAM));
  });
  placed(pen, pose.hip, pose.angle, () => {
    oval(pen, 0, -8, girth, 11, TEAMS[side]);
    for (const y of [-9, -3.5]) {
      const reach = girth - 2.4;
      if (side) for (const x of [-0.55, 0.55]) oval(pen, x * reach, y, 1.7, 1.7, CREAM, 0);
      else
        cord(
          pen,
          [
            { x: -reach, y },
            { x: reach, y },
          ],
          2.2,
          CREAM,
          0,
        );
    }
  });
  placed(pen, onBody(pose, 0, 25), pose.angle, () => drawHead(pen, side, rank, pose, skin));
}

/** Apart from the rest, since the rope runs between the body and the hands. */
export function drawArms(pen: Pen, side: Side, rank: number, pose: Pose): void {
  const skin = SKINS[(rank + side) % 3] ?? "";
  pose.hands.forEach((hand, limb) => {
    const shoulder = onBody(pose, (limb ? 6 : -6) * (1 - pose.turn * 0.7), 12);
    cord(pen, [shoulder, hand], 3.2, skin, 1.1);
    oval(pen, hand.x, hand.y, 2.7, 2.7, skin, 1.1);
  });
}
