import "./board.css";
import "./slips.css";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { PartyFrame } from "../../party/frame";
import { Skyline } from "./art";
import { Cards } from "./cards";
import { Reveal } from "./reveal";
import { playTune } from "./sounds";
import { Talk } from "./talk";
import { useSpy } from "./use-spy";
import { Vote } from "./vote";

const SCREENS = { cards: Cards, talk: Talk, vote: Vote, guess: Reveal, result: Reveal };

export function Board() {
  const { view, nameOf } = useSpy();
  const { phase, round, rounds } = view;
  useChange(phase, () => {
    if (phase === "talk") playTune("tiptoe");
    if (phase === "vote") play("yourTurn");
  });
  const status = t("spy-status", { phase, name: nameOf(view.first_asker) });
  const Phase = SCREENS[phase];
  // The key turns the card face down, and forgets a choice, for each new round and each new holder.
  const key = Phase === Reveal ? round : `${round} ${view.seat}`;
  return (
    <PartyFrame name="spy" title={rounds > 1 ? t("spy-round", { round, rounds }) : undefined} status={status}>
      <Skyline />
      <Phase key={key} />
    </PartyFrame>
  );
}
