import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { jingle } from "./sounds";
import { wasRight } from "./teams";
import { useTrivia } from "./use-trivia";

/** The show plays the music. A phone speaks only of its own team, and a remote keeps quiet. */
export function useCues(): void {
  const { view, face, own, teams } = useTrivia();
  const isShow = face === "show";
  const points = teams.reduce((sum, team) => sum + team.score, 0);
  useChange(view.step, () => {
    if (view.phase === "finished" || face === "remote") return;
    if (view.phase === "question") jingle("question");
    else if (view.phase !== "revealed") isShow && jingle(view.phase === "board" ? "round" : "wager");
    else if (!own) jingle("reveal");
    else if (wasRight(own)) play("youScored");
    else jingle("wrong");
  });
  useChange(view.buzzes.length, (before) => {
    if (!isShow || view.phase !== "question" || view.buzzes.length < before) return;
    if (view.round === "speed") jingle("buzz");
    else play("move");
  });
  useChange(view.phase === "question" && view.question?.is_closed, (before) => {
    if (isShow && before === false && view.phase === "question") play("turnOver");
  });
  // Points that change within a step are the host's marks.
  useChange(`${view.step} ${points}`, (before) => {
    const [step, earlier = 0] = before.split(" ").map(Number);
    if (isShow && step === view.step) play(points > earlier ? "someoneScored" : "hit");
  });
}
