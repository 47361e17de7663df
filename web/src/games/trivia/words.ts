import type { Round } from "../../generated/trivia";
import { listOf, t } from "../../lib/i18n";
import { LETTERS } from "./art";
import { hasPhone, isWagerIn, type Team, wasRight } from "./teams";
import type { useTrivia } from "./use-trivia";

type Trivia = ReturnType<typeof useTrivia>;

/** The buzzer's penalty concerns phones alone. */
export function ruleOf(round: Round, teams: Team[]): string {
  return round === "speed" && !teams.some(hasPhone)
    ? t("trivia-rule-aloud")
    : t("trivia-round-rule", { round });
}

/** How a team did on the question just revealed. */
export function resultOf(team: Team, round: Round): string {
  if (!wasRight(team)) return team.has_answered ? t("trivia-wrong") : t("trivia-no-answer");
  return round === "speed" && team.points === 0 ? t("trivia-too-slow") : t("trivia-right");
}

/** The line under the show: what to do now, or what is awaited. */
export function promptOf({ view, teams, own, face, mayHost, hostName, isSolo }: Trivia): string {
  const phones = teams.filter(hasPhone);
  const waiting = mayHost ? "" : t("party-waiting-for-one", { name: hostName });
  const first = teams[view.first ?? -1];
  if (view.phase === "wager") {
    const asked = isSolo ? phones : teams;
    return t("trivia-wagers-in", { done: asked.filter(isWagerIn).length, count: asked.length });
  }
  if (view.phase === "question") {
    const done = phones.filter((team) => team.has_answered).length;
    if (!phones.length) return t("trivia-answer-aloud");
    if (view.question?.is_closed && done < phones.length) return t("trivia-time-up");
    if (own) return own.has_answered ? t("trivia-locked") : "";
    return t("trivia-answers-in", { done, count: phones.length });
  }
  if (view.phase !== "revealed") return waiting;
  if (first) return t("trivia-first-was", { team: first.name });
  const marksByHand = mayHost && face !== "pad" && !isSolo && phones.length < teams.length;
  if (!marksByHand) return waiting;
  return phones.length && view.round !== "speed"
    ? t("trivia-mark-others")
    : t("trivia-mark-now", { round: view.round });
}

/** For screen readers. */
export function statusOf({ view, teams, own }: Trivia): string {
  const { question, round } = view;
  if (view.phase === "wager") return t("trivia-place-wagers");
  if (!question) return `${t("trivia-round", { round })}. ${ruleOf(round, teams)}`;
  if (view.phase === "question") {
    return [question.text, ...question.answers.map((text, choice) => `${LETTERS[choice]}: ${text}.`)].join(
      " ",
    );
  }
  const key = t("trivia-text-key", { answer: listOf(question.key?.texts ?? []) });
  return own ? `${key}. ${resultOf(own, round)} ${t("points", { points: own.score })}` : key;
}
