/** A game's rules: no clock, page or chance of their own. They change the state in place. */
export interface Rules<State, Input> {
  /** The milliseconds that one step stands for. */
  stepTime: number;
  step(state: State): void;
  /** `at` is when it happened, in the game's milliseconds, which may be finer than a step. */
  apply(state: State, input: Input, at: number): void;
}

/** After a longer stall the game goes on where it was, and does not jump ahead. */
const LONGEST_FRAME = 250;
/** Sums of fractions must not land on either side of a step by the frame rate. */
const toMicros = (milliseconds: number) => Math.round(milliseconds * 1000) / 1000;

/** Runs rules in fixed steps, and gives each input to the step in which it happened, whatever the frame rate. */
export class Loop<State, Input> {
  /** Game time for each millisecond of the clock. */
  speed = 1;
  private steps = 0;
  private time = 0;
  private clock?: number;
  private inputs: { input: Input; at: number }[] = [];

  constructor(
    private rules: Rules<State, Input>,
    readonly state: State,
  ) {}

  /** `clock` is the event's own time stamp, on the same clock as the frames. Dropped during a pause. */
  send(input: Input, clock: number): void {
    if (this.clock === undefined) return;
    this.inputs.push({
      input,
      at: toMicros(this.time + Math.min(clock - this.clock, LONGEST_FRAME) * this.speed),
    });
    this.inputs.sort((one, other) => one.at - other.at);
  }

  /** Returns how far the game is into its next step, from 0 to 1, for drawing between two. */
  advance(clock: number): number {
    const { stepTime } = this.rules;
    this.time += Math.max(0, Math.min(clock - (this.clock ?? clock), LONGEST_FRAME)) * this.speed;
    this.clock = clock;
    for (;;) {
      const end = toMicros((this.steps + 1) * stepTime);
      if (end > toMicros(this.time)) return this.time / stepTime - this.steps;
      for (let next = this.inputs[0]; next && next.at < end; next = this.inputs[0]) {
        this.inputs.shift();
        this.rules.apply(this.state, next.input, next.at);
      }
      this.rules.step(this.state);
      this.steps++;
    }
  }

  /** The time until the next `advance` does not count. */
  pause(): void {
    this.clock = undefined;
  }
}
