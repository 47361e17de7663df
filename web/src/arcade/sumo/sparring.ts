/** Scripted people, for the tests and for `measure.ts`. They see the ring late, and have keys: eight directions. */

import { between, type Chance, random } from "../kit/chance";
import type { Point } from "../kit/surface";
import { STEP } from "./physics";
import { begin, type Input, rules, type State, secondsOf, standing } from "./rules";
import { definition, type Settings } from "./settings";
import { angleOf, minus, plus, polar, size, times } from "./vectors";

const SKILLS = {
  novice: { lag: 0.3, gap: 0.25, foresight: 0.1, wobble: 0.4, reach: 300, daring: 0.15, caution: 60 },
  casual: { lag: 0.22, gap: 0.17, foresight: 0.25, wobble: 0.25, reach: 200, daring: 0.35, caution: 80 },
  skilled: { lag: 0.15, gap: 0.1, foresight: 0.25, wobble: 0.1, reach: 160, daring: 0.7, caution: 90 },
};

export type Skill = keyof typeof SKILLS | "idle";
type Person = (state: State) => Input[];

export const settingsWith = (given: Partial<Settings>): Settings => ({
  ...definition.defaults(given, String, []),
  ...given,
});

const onKeys = (angle: number) => polar((Math.round(angle / (Math.PI / 4)) * Math.PI) / 4);

/** Returns what the person in `seat` does before each step. */
export function person(seat: number, skill: Skill, chance: Chance): Person {
  if (skill === "idle") return () => [];
  const { lag, gap, foresight, wobble, reach, daring, caution } = SKILLS[skill];
  const sights: { seat: number; at: Point }[][] = [];
  let wait = between(chance, 0, gap);
  return (state) => {
    sights.push(
      standing(state).map(({ seat, at, velocity }) => ({ seat, at: plus(at, velocity, foresight) })),
    );
    const seen = sights.length > lag / STEP ? (sights.shift() ?? []) : [];
    const me = seen.find((blob) => blob.seat === seat);
    wait -= STEP;
    if (wait > 0 || !me) return [];
    wait = gap * between(chance, 0.6, 1.4);
    const [nearest] = seen
      .filter((blob) => blob !== me)
      .map(({ at }) => ({ way: minus(at, me.at), slip: between(chance, 0, 40) }))
      .sort((one, other) => size(one.way) + one.slip - size(other.way) - other.slip);
    const isSafe = nearest && size(me.at) < state.radius - caution;
    const way = isSafe ? nearest.way : times(me.at, -1);
    const inputs: Input[] = [
      { kind: "steer", seat, steer: onKeys(angleOf(way) + between(chance, -wobble, wobble)) },
    ];
    if (isSafe && size(way) < reach && random(chance) < daring) inputs.push({ kind: "dash", seat });
    return inputs;
  };
}

/** Plays one round. `watch` sees the state after each step of the fight. */
export function playRound(
  skills: Skill[],
  given: Partial<Settings>,
  seed: number,
  watch?: (state: State) => void,
) {
  const state = begin(settingsWith({ players: skills.length, ...given }), seed);
  const chance = { seed: Math.floor(random({ seed: ~seed }) * 2 ** 32) };
  const people = skills.map((skill, seat) => person(seat, skill, chance));
  let seconds = 0;
  while (state.phase !== "cheer") {
    for (const input of people.flatMap((one) => one(state))) rules.apply(state, input, 0);
    seconds = secondsOf(state) + STEP;
    if (seconds > 120) throw new Error(`The round of seed ${seed} does not end`);
    rules.step(state);
    if (state.phase !== "ready") watch?.(state);
    state.happenings.length = 0;
  }
  return { winner: state.winner, seconds };
}
