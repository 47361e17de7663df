import type { Definition } from "../kit/fields";
import { distinct, type QuizQuestion } from "../kit/questions";

const REWARDS = ["stars", "balloons", "hearts", "sweets"] as const;
export type Reward = (typeof REWARDS)[number];

export type Settings = {
  subject: string;
  questions: QuizQuestion[];
  /** How many one game asks. 0 for all. */
  count: number;
  /** In seconds. 0 for none. */
  timer: number;
  teams: number;
  reward: Reward;
  /** The host's own words, with `|` between them. */
  praise: string;
};

/**
 * Every team gets as many turns as the others. `count` grows to a whole round where the list has questions to
 * spare. Where it has none, those left over are `shared`: all teams answer them together.
 */
export function planOf({ questions, count, teams }: Settings): { asked: number; shared: number } {
  const { length } = distinct(questions);
  const asked = Math.min(Math.ceil((count || length) / teams) * teams, length);
  return { asked, shared: asked % teams };
}

export const definition: Definition<Settings> = {
  id: "quiz",
  fields: {
    subject: { kind: "text", most: 60 },
    questions: { kind: "questions" },
    teams: { kind: "number", least: 1, most: 4, isQuick: true },
    timer: { kind: "number", least: 0, most: 150, step: 5, isQuick: true },
    count: { kind: "number", least: 0, most: 150, step: 5, isQuick: true },
    reward: { kind: "choice", options: REWARDS },
    praise: { kind: "text", most: 200 },
  },
  defaults: (given, _, questions) => ({
    subject: "",
    questions,
    teams: 1,
    timer: 20,
    count: given.questions ? 0 : 10,
    reward: "stars",
    praise: "",
  }),
  warnings: ({ questions, teams }, t) => (questions.length < teams ? [t("quiz-too-few")] : []),
};
