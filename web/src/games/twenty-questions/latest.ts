import type { Answer, View } from "../../generated/twenty-questions";
import { t } from "../../lib/i18n";
import type { Mood } from "./orb";

export const wordFor = (answer: Answer) => t("twenty-questions-answer", { answer });

interface Latest {
  mood: Mood;
  /** In the crystal ball. */
  word: string;
  /** Beside it. */
  question: string;
  note?: string;
}

const lettersOf = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** What has just happened. */
export function latestOf({ asked, aside, thinking, secret }: View): Latest {
  if (secret) return { mood: "revealed", word: secret, question: t("twenty-questions-missed", { secret }) };
  if (thinking)
    return { mood: "thinking", word: "…", question: thinking, note: t("twenty-questions-thinking") };
  const last = asked[aside?.repeats ?? asked.length - 1];
  if (aside?.repeats === null)
    return {
      mood: "puzzled",
      word: t("twenty-questions-puzzled"),
      question: aside.question,
      note: t("twenty-questions-unread"),
    };
  if (!last) return { mood: "idle", word: "?", question: t("twenty-questions-welcome") };

  const { question, reading, answer } = last;
  const shown = { mood: answer, word: wordFor(answer), question: aside?.question ?? question };
  if (aside) return { ...shown, note: t("twenty-questions-repeated", { number: aside.repeats + 1, answer }) };
  if (!reading) return { ...shown, note: t("twenty-questions-by-model") };
  if (lettersOf(reading) === lettersOf(question)) return shown;
  return { ...shown, note: t("twenty-questions-read-as", { question: reading }) };
}
