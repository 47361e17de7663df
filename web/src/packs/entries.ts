import type { Dilemma, PackKind, Question } from "../generated/protocol";

export type Entry = string | Dilemma | Question;

export const isQuestion = (entry: Entry): entry is Question =>
  typeof entry === "object" && "question" in entry;

export function blankEntry(kind: PackKind): Entry {
  if (kind === "words") return "";
  if (kind === "dilemmas") return { a: "", b: "" };
  const answers = kind === "questions" ? ["", ""] : [""];
  return { question: "", answers, correct: [0], explanation: null, seconds: null };
}

/** One line that tells an entry from the others. */
export function summaryOf(entry: Entry): string {
  if (typeof entry === "string") return entry;
  if (!isQuestion(entry)) return entry.a || entry.b ? `${entry.a} | ${entry.b}` : "";
  const right = entry.correct.map((place) => entry.answers[place]).join(", ");
  return right ? `${entry.question} → ${right}` : entry.question;
}

export function withoutAnswer(question: Question, place: number): Question {
  const answers = question.answers.toSpliced(place, 1);
  const kept = question.correct.filter((right) => right !== place);
  const correct = answers.length === 1 ? [0] : kept.map((right) => (right > place ? right - 1 : right));
  return { ...question, answers, correct };
}

function isBlank(entry: Entry): boolean {
  if (typeof entry === "string") return !entry.trim();
  const texts = isQuestion(entry)
    ? [entry.question, ...entry.answers, entry.picture ?? ""]
    : [entry.a, entry.b];
  return !texts.join("").trim();
}

/** Without the entries and answers that were added and left empty. */
export function filledIn(entries: Entry[]): Entry[] {
  const tidy = (entry: Entry) =>
    isQuestion(entry)
      ? entry.answers.reduceRight(
          (question, answer, place) =>
            answer.trim() || question.correct.includes(place) ? question : withoutAnswer(question, place),
          entry,
        )
      : entry;
  return entries.filter((entry) => !isBlank(entry)).map(tidy);
}
