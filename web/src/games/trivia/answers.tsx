import "./answers.css";
import { useState } from "preact/hooks";
import { useKeys } from "../../board/use-keys";
import type { QuestionView } from "../../generated/trivia";
import { listOf, t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useSettled } from "../../lib/use-settled";
import { Icon } from "../../ui/icon";
import { ANSWER_COLORS, AnswerSign, Badge, LETTERS } from "./art";
import { type Team, wasRight } from "./teams";
import { useTrivia } from "./use-trivia";

/** No question is read this fast, so an earlier tap was meant for the screen before. */
const STRAY_TAP = 300;
/** Up to this length, two answers fit side by side on a phone. */
const BRIEF_ANSWER = 28;
const MOST_BADGES = 6;
const MOST_WRITTEN = 8;

/** The answers to choose from. On a phone they are its buttons. */
export function Answers({ question }: { question: QuestionView }) {
  const { view, act, teams, own, table } = useTrivia();
  const [sent, setSent] = useState<number>();
  const isSettled = useSettled(view.step, STRAY_TAP);
  const { answers, key } = question;
  const isRevealed = view.phase === "revealed";
  const chosen = own?.choice ?? (isRevealed ? undefined : sent);
  const isOver = question.is_closed || chosen !== undefined;
  const mayAnswer = own && isSettled && !isOver && !table.hold;
  const answer = async (choice: number) => {
    if (!mayAnswer) return;
    setSent(choice);
    play("move");
    if (!(await act({ type: "answer", step: view.step, choice }))) setSent(undefined);
  };
  useKeys((pressed) => {
    const choice = answers.findIndex((_, at) => [LETTERS[at]?.toLowerCase(), `${at + 1}`].includes(pressed));
    if (choice >= 0) answer(choice);
    return choice >= 0;
  });

  const areBuzzers = own && view.round === "speed" && answers.length === 2 && !isRevealed;
  const isBrief = answers.every((text) => text.length <= BRIEF_ANSWER);
  return (
    <ol class={`options ${isBrief ? "brief" : ""} ${areBuzzers && isBrief ? "buzzers" : ""}`}>
      {answers.map((text, choice) => {
        const isRight = key?.correct.includes(choice);
        const isFaded = isRevealed ? !isRight : own && isOver && choice !== chosen;
        const takers = isRevealed ? teams.filter((team) => team.choice === choice) : [];
        const look = `option ${isRight ? "right" : ""} ${isFaded ? "faded" : ""} ${choice === chosen ? "chosen" : ""}`;
        const content = (
          <>
            <AnswerSign choice={choice} />
            <bdi class="option-text">{text}</bdi>
            {takers.length > 0 && <Takers teams={takers} />}
            {isRight && <Icon name="check" label={t("trivia-results-key")} />}
            {!isRight && choice === chosen && <Icon name={isRevealed ? "close" : "lock"} />}
          </>
        );
        const share = takers.length / Math.max(view.buzzes.length, 1);
        return (
          <li key={choice} style={{ "--option": ANSWER_COLORS[choice], "--at": choice, "--share": share }}>
            {own ? (
              <button
                type="button"
                class={look}
                aria-disabled={!mayAnswer}
                aria-pressed={choice === chosen}
                onClick={() => answer(choice)}
              >
                {content}
              </button>
            ) : (
              <div class={look}>{content}</div>
            )}
          </li>
        );
      })}
    </ol>
  );
}

/** Who gave an answer: each by their badge, or in a crowd only how many. */
function Takers({ teams }: { teams: Team[] }) {
  const { view } = useTrivia();
  return (
    <span class="takers" role="img" aria-label={listOf(teams.map(({ name }) => name))}>
      {view.teams.length > MOST_BADGES ? (
        <b>{teams.length}</b>
      ) : (
        teams.map((team) => <Badge key={team.id} team={team} />)
      )}
    </span>
  );
}

/** What the phones wrote, like answers together and the commonest first. */
export function Written() {
  const { teams } = useTrivia();
  const groups = new Map<string, Team[]>();
  for (const team of teams.filter(({ answer }) => answer !== null)) {
    const likeness = `${wasRight(team)} ${team.answer?.toLowerCase()}`;
    groups.set(likeness, [...(groups.get(likeness) ?? []), team]);
  }
  const sorted = [...groups.values()].sort((one, other) => other.length - one.length);
  const leftOut = sorted.slice(MOST_WRITTEN).flat().length;
  if (!sorted.length) return null;
  return (
    <ul class="written">
      {sorted.slice(0, MOST_WRITTEN).map((group) => {
        const isRight = group.some(wasRight);
        return (
          <li key={group[0]?.id} class={isRight ? "right" : ""}>
            <Takers teams={group} />
            <bdi>{group[0]?.answer}</bdi>
            <Icon
              name={isRight ? "check" : "close"}
              label={isRight ? t("trivia-right") : t("trivia-wrong")}
            />
          </li>
        );
      })}
      {leftOut > 0 && <li>{t("trivia-more", { count: leftOut })}</li>}
    </ul>
  );
}
