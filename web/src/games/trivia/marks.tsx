import type { ComponentChildren } from "preact";
import { language, t } from "../../lib/i18n";
import { Button } from "../../ui/button";
import { Sheet } from "../../ui/sheet";
import { Badge, Name } from "./art";
import { scoreText, signed, type Team } from "./teams";
import { useTrivia } from "./use-trivia";

/** The host's − and + around a score. In the final they say whether the wager is lost or won. */
export function Marks({ team, children }: { team: Team; children: ComponentChildren }) {
  const { view, act } = useTrivia();
  const isWager = view.round === "final" && view.phase !== "board";
  const mark = (up: boolean) => {
    const words = { team: team.name, way: up ? "up" : "down" };
    return (
      <Button
        icon={up ? "plus" : "minus"}
        label={isWager ? t("trivia-mark-wager", words) : t("trivia-mark", words)}
        pressed={isWager ? Math.sign(team.points) === (up ? 1 : -1) : undefined}
        disabled={view.phase === "question"}
        onClick={() => act({ type: "mark", team: team.id, up })}
      />
    );
  };
  return (
    <div class="marks">
      {mark(false)}
      {children}
      {mark(true)}
    </div>
  );
}

/** After a speed question, it is also how the host says who was first. */
export function TeamName({ team, mayPick }: { team: Team; mayPick: boolean }) {
  const { view, act } = useTrivia();
  const content = (
    <>
      <Badge team={team} />
      <Name team={team} />
    </>
  );
  if (!mayPick || view.round !== "speed" || view.phase !== "revealed")
    return <p class="team-name">{content}</p>;
  return (
    <button
      type="button"
      class="button team-name"
      style={{ "--accent": team.color }}
      aria-label={t("trivia-first-was", { team: team.name })}
      aria-pressed={view.first === team.id}
      onClick={() => act({ type: "first", team: team.id })}
    >
      {content}
    </button>
  );
}

/** Everyone, in an order that a correction does not change. */
export function Corrections({ onClose }: { onClose(): void }) {
  const { view, act, teams, isSolo } = useTrivia();
  const listed = isSolo
    ? teams.toSorted((one, other) => one.name.localeCompare(other.name, language))
    : teams;
  return (
    <Sheet title={t("trivia-correct-title")} onClose={onClose}>
      <ul class="corrections">
        {listed.map((team) => (
          <li key={team.id}>
            <TeamName team={team} mayPick />
            <Marks team={team}>
              <p>
                <b class="score">{scoreText(team.score)}</b>
                {team.points !== 0 && <small>{signed(team.points)}</small>}
              </p>
            </Marks>
            {team.answer !== null && <bdi class="muted">{team.answer}</bdi>}
          </li>
        ))}
      </ul>
      {view.first !== null && (
        <Button icon="undo" onClick={() => act({ type: "first" })}>
          {t("trivia-nobody-first")}
        </Button>
      )}
    </Sheet>
  );
}
