import "./board.css";
import type { Action, View } from "../../generated/relay";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { useSettled } from "../../lib/use-settled";
import { PartyFrame } from "../../party/frame";
import { useParty } from "../../party/use-party";
import { Countdown } from "../../room/countdown";
import { Album } from "./album";
import { labelOf } from "./chain";
import { Desk } from "./desk";
import { Showing } from "./showing";
import { Waiting, waitingLine } from "./waiting";

/** As in the rules. */
const [TIME_TO_TAKE_BACK, PATIENCE] = [3_000, 15_000];
const DOUBLE_TAP_TIME = 450;

export function Board() {
  const { view, you, nameOf } = useParty<View, Action>();
  const { phase, task, step, ends_at, closes_at } = view;
  const moment = `${step} ${you.seat}`;
  const isSettled = useSettled(`${moment} ${phase} ${task?.is_done}`, DOUBLE_TAP_TIME);
  useChange(step, () => task && play("yourTurn"));
  useChange(view.done.length, (before) => view.done.length > before && play("join"));

  const title = {
    working: t("relay-turn", { turn: view.turn, turns: view.turns }),
    showing:
      view.chain_count > 1
        ? t("relay-text-chain", { chain: view.chain, count: view.chain_count })
        : undefined,
    finished: undefined,
  }[phase];
  const status = () => {
    const newest = view.chains[0]?.at(-1);
    if (newest) return labelOf(newest, nameOf);
    if (!task || task.is_done) return waitingLine(view, nameOf);
    return task.prompt.kind === "drawing"
      ? t("relay-what-is-it")
      : `${t("relay-draw-this")} ${task.prompt.text}`;
  };
  const clock =
    ends_at !== null &&
    (closes_at !== null && closes_at < ends_at ? (
      <Countdown
        key="closing"
        endsAt={closes_at}
        duration={view.awaits_sleeper ? PATIENCE : TIME_TO_TAKE_BACK}
      />
    ) : (
      <Countdown endsAt={ends_at} duration={view.turn_time} urgent={!task?.is_done} />
    ));
  const isWaiting = phase === "working" && !task;

  return (
    <PartyFrame name="relay" title={title} bar={!isWaiting && clock} status={status()}>
      <div class={`daylight notebook ${isSettled ? "" : "unsettled"}`}>
        {task && <Desk key={moment} task={task} />}
        {isWaiting && <Waiting clock={clock} />}
        {phase === "showing" && <Showing />}
        {phase === "finished" && <Album />}
      </div>
    </PartyFrame>
  );
}
