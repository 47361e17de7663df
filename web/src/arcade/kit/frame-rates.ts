import { Loop, type Rules } from "./loop";

/** For tests: the state after `seconds` of the same inputs at 30, 60 and 144 frames a second. */
export function atEachFrameRate<State, Input>(
  rules: Rules<State, Input>,
  begin: () => State,
  script: [at: number, input: Input][],
  seconds: number,
): State[] {
  return [30, 60, 144].map((rate) => {
    const loop = new Loop(rules, begin());
    const due = script.toSorted(([one], [other]) => one - other);
    loop.advance(0);
    for (let frame = 1; frame <= seconds * rate; frame++) {
      const clock = (frame * 1000) / rate;
      for (let next = due[0]; next && next[0] < clock; next = due[0]) {
        due.shift();
        loop.send(next[1], next[0]);
      }
      loop.advance(clock);
    }
    return loop.state;
  });
}
