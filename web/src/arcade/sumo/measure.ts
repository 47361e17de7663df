/** Prints how long rounds last and who wins them: `npx tsx src/arcade/sumo/measure.ts [ROUNDS]`. */

import { STEP } from "./physics";
import { blobCount, LEVELS, type Settings } from "./settings";
import { playRound, type Skill, settingsWith } from "./sparring";

const ROUNDS = Number(process.argv[2] ?? 1000);
/** A fall this many seconds after the last touch is the blob's own doing. */
const UNFORCED_AFTER = 1.5;

function measure(name: string, skills: Skill[], given: Partial<Settings>): void {
  const settings = settingsWith({ players: skills.length, ...given });
  let walkOffs = 0;
  const rounds = Array.from({ length: ROUNDS }, (_, seed) => {
    const touched = new Map<number, number>();
    return playRound(skills, given, seed, ({ happenings, steps, radius }) => {
      for (const one of happenings) {
        if (one.kind === "hit") for (const seat of one.seats) touched.set(seat, steps);
        if (one.kind !== "fall" || !one.blob.isComputer || radius <= 0) continue;
        if ((steps - (touched.get(one.blob.seat) ?? 0)) * STEP > UNFORCED_AFTER) walkOffs++;
      }
    });
  });
  const share = (holds: (round: (typeof rounds)[number]) => boolean) =>
    `${((100 * rounds.filter(holds).length) / ROUNDS).toFixed(1)}%`;
  const lengths = rounds.map(({ seconds }) => seconds).sort((one, other) => one - other);
  const cells = [
    name,
    [0.1, 0.5, 0.9, 1].map((part) => lengths[Math.floor(part * (ROUNDS - 1))]?.toFixed(1)).join(" / "),
    share(({ seconds }) => seconds > settings.shrink_after),
    share(({ winner }) => winner === undefined),
    Array.from({ length: blobCount(settings) }, (_, seat) => share(({ winner }) => winner === seat)).join(
      " ",
    ),
    walkOffs,
  ];
  console.log(`| ${cells.join(" | ")} |`);
}

console.log("| who | seconds: 10% / median / 90% / longest | shrank | draws | wins by seat | walk-offs |");
for (const count of [2, 3, 4]) {
  measure(`${count} casual`, Array(count).fill("casual"), {});
  measure(`${count} computers`, [], { computers: count });
}
measure("2 casual, no dash", ["casual", "casual"], { dash: false });
measure("2 novices", ["novice", "novice"], {});
for (const level of LEVELS)
  for (const skill of ["novice", "casual", "skilled"] as const)
    measure(`${skill}, ${level}`, [skill], { level });
