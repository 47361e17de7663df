import "./pad.css";
import { useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { hasMouse } from "../../lib/screen";
import { Button } from "../../ui/button";
import { Form, LineField } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Badge, Name } from "./art";
import { Members } from "./standings";
import { scoreText, signed, type Team, wasRight } from "./teams";
import { useTrivia } from "./use-trivia";
import { resultOf } from "./words";

const ANSWER_LENGTH = 120;

/** Whom this phone plays for and how they stand. After a reveal, how they did. */
export function OwnStrip({ own }: { own: Team }) {
  const { view, teams, isOpening } = useTrivia();
  const isRevealed = view.phase === "revealed";
  const isRight = wasRight(own);
  const buzz = view.round === "speed" && view.phase === "question" ? view.buzzes.indexOf(own.id) + 1 : 0;
  const standing =
    !isOpening && teams.length > 1 && t("your-place", { place: own.place, count: teams.length });
  const wager =
    own.wager !== null && view.phase === "question" && t("trivia-wager-of", { points: own.wager });
  return (
    <div class="own-strip" style={{ "--team": own.color }}>
      {isRevealed && (
        <p class={`own-result ${isRight ? "right" : "wrong"}`}>
          <Icon name={isRight ? "check" : "close"} />
          <span class="grow">{resultOf(own, view.round)}</span>
          {own.points !== 0 && <b>{signed(own.points)}</b>}
        </p>
      )}
      <div class="row">
        <Badge team={own} />
        <p class="grow">
          <Name team={own} />
          <small>{buzz ? t("trivia-buzz-place", { place: buzz }) : wager || standing}</small>
        </p>
        <b class="score">{scoreText(own.score)}</b>
      </div>
    </div>
  );
}

export function TeamPick({ own }: { own: Team }) {
  const { teams, act } = useTrivia();
  return (
    <section class="team-pick">
      <h2>{t("trivia-pick-team")}</h2>
      <div>
        {teams.map((team) => (
          <button
            key={team.id}
            type="button"
            class="button"
            style={{ "--accent": team.color }}
            aria-pressed={team.id === own.id}
            onClick={() => act({ type: "join", team: team.id })}
          >
            <Badge team={team} />
            <span class="grow">
              <bdi>{team.name}</bdi>
              <Members team={team} />
            </span>
            {team.id === own.id && <Icon name="check" />}
          </button>
        ))}
      </div>
    </section>
  );
}

export function WriteField({ own, isClosed }: { own: Team; isClosed: boolean }) {
  const { view, act } = useTrivia();
  const [text, setText] = useState("");
  if (own.answer !== null) {
    return (
      <p class="own-answer">
        <Icon name="lock" label={t("trivia-your-answer")} />
        <bdi>{own.answer}</bdi>
      </p>
    );
  }
  if (isClosed) return null;
  return (
    <Form
      class="row write-field"
      onSubmit={() => text.trim() && act({ type: "write", step: view.step, text })}
    >
      <LineField
        label={t("trivia-your-answer")}
        value={text}
        onChange={setText}
        maxLength={ANSWER_LENGTH}
        autofocus={hasMouse()}
        dir="auto"
      />
      <Button icon="send" look="primary" label={t("send")} disabled={!text.trim()} />
    </Form>
  );
}
