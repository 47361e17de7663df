import "./board.css";
import { BoardFrame } from "../../board/frame";
import { Side, Stat } from "../../board/sides";
import { useReveal } from "../../board/use-reveal";
import { useTurn } from "../../board/use-turn";
import type { Action, Round, View } from "../../generated/rock-paper-scissors";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { RoomContext, useTable } from "../../room/context";
import { Go, Picks } from "./controls";
import { SHAKE_MILLISECONDS, Stage, useRoundWords } from "./stage";

export function Board() {
  const { you, nameOf } = useTable();
  const { shown, coming, room } = useReveal((view: View) => view.rounds_played, SHAKE_MILLISECONDS);
  const { scored, score, last } = shown;
  const { seat } = you;
  const { mayMove, move, pending } = useTurn<Action>(seat !== null && !shown.ready[seat] ? seat : null);
  const mayPlay = mayMove && !coming;
  const attempt = (action: Action) => mayPlay && move(action);

  const fixed = coming?.last?.hands ?? shown.picks;
  const picked = pending?.type === "pick" ? pending.hand : fixed[seat ?? -1];
  const round = coming || (picked && !score.over) ? null : last;
  const [how, who] = useRoundWords(round);

  useChange(coming?.rounds_played, () => coming && play("turnOver"));
  useChange(shown.rounds_played, () => {
    const winner = last?.winner ?? null;
    if (!score.over) play(winner === null ? "move" : winner === seat ? "youScored" : "someoneScored");
  });

  const news = (round?.hands ?? []).map(
    (hand, one) => hand && t("rock-paper-scissors-shows", { name: nameOf(one), hand }),
  );
  const statusOf = () => {
    if (coming) return t("rock-paper-scissors-shaking");
    if (!scored) return t("rock-paper-scissors-think");
    if (seat !== null && !shown.ready[seat]) {
      const isShared = you.players.length > 1;
      return isShared
        ? t("rock-paper-scissors-pick-named", { name: nameOf(seat) })
        : t("rock-paper-scissors-pick");
    }
    return shown.ready.includes(true)
      ? t("rock-paper-scissors-waiting", { name: nameOf(shown.ready.indexOf(false)) })
      : t("rock-paper-scissors-picking");
  };
  const sides = [0, 1].map((one) => (
    <Side key={one} seat={one} active={!shown.ready[one]} score={score.wins[one]} />
  ));
  const controls = scored ? (
    <Picks enabled={mayPlay} picked={picked} onPick={(hand) => attempt({ type: "pick", hand })} />
  ) : (
    <Go enabled={mayPlay} onGo={() => attempt({ type: "go" })} />
  );
  return (
    <RoomContext.Provider value={room}>
      <BoardFrame
        name="rock-paper-scissors"
        top={scored ? sides : <Tally view={shown} round={round} />}
        status={statusOf()}
        news={[...news, how, who].filter(Boolean).join(" ")}
        controls={seat !== null && controls}
        headline={scored ? undefined : t("rock-paper-scissors-ending", { count: shown.rounds_played })}
        endless={!scored}
      >
        <Stage view={shown} round={round} shakingFor={coming?.rounds_played} />
      </BoardFrame>
    </RoomContext.Provider>
  );
}

function Tally({ view, round }: { view: View; round: Round | null }) {
  const hand = round?.hands.find(Boolean);
  return (
    <>
      <Stat label={t("rock-paper-scissors-rounds")}>{view.rounds_played}</Stat>
      <Stat label={t("rock-paper-scissors-computer")}>
        {hand ? t("rock-paper-scissors-hand", { hand }) : "?"}
      </Stat>
    </>
  );
}
