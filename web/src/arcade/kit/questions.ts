import type { Question } from "../../generated/protocol";
import type { Translate } from "./fields";

/** As it stands in a file's `QUESTIONS`. */
export interface QuizQuestion {
  question: string;
  answers: string[];
  /** The right answer's place, from 0. Several where more than one is right. */
  correct: number | number[];
  explanation?: string;
  /** In place of the quiz's own timer. */
  seconds?: number;
  /** A `data:` URI. */
  picture?: string;
}

export function fromPack({
  question,
  answers,
  correct,
  explanation,
  seconds,
  picture,
}: Question): QuizQuestion {
  const more = Object.entries({ explanation, seconds, picture }).filter(([, value]) => value);
  return {
    question,
    answers,
    correct: correct.length === 1 ? (correct[0] ?? 0) : correct,
    ...Object.fromEntries(more),
  };
}

const isText = (value: unknown) => typeof value === "string" && value.trim() !== "";

/** What is wrong with the first bad question, by its number. */
export function questionsProblem(questions: unknown[], t: Translate): string | undefined {
  for (const [place, entry] of questions.entries()) {
    const { question, answers, correct, explanation, seconds, picture, ...others } = Object(entry);
    const [count, rights] = [Array.isArray(answers) ? answers.length : 0, [correct].flat()];
    const checks = {
      other: !Object.keys(others).length,
      question: isText(question),
      answers: count >= 2 && count <= 8 && Array.from(answers).every(isText),
      correct:
        rights.length && rights.every((right) => Number.isInteger(right) && right >= 0 && right < count),
      explanation: typeof (explanation ?? "") === "string",
      seconds: seconds == null || (Number.isInteger(seconds) && seconds >= 5 && seconds <= 300),
      picture: picture == null || /^data:image\/(jpeg|png|gif|webp);base64,/.test(picture),
    };
    const [part] = Object.entries(checks).find(([, holds]) => !holds) ?? [];
    if (part)
      return t("arcade-bad-question", {
        number: place + 1,
        part,
        last: count - 1,
        other: Object.keys(others)[0] ?? "",
      });
  }
  return undefined;
}

/** A question that is in a list twice counts once. */
export function distinct(questions: QuizQuestion[]): QuizQuestion[] {
  const nameOf = ({ question, answers, picture }: QuizQuestion) => [question, ...answers, picture].join("\n");
  return [...new Map(questions.map((question) => [nameOf(question), question])).values()];
}
