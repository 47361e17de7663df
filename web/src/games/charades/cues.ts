import { useEffect, useState } from "preact/hooks";
import type { View } from "../../generated/charades";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { vibrate } from "../../lib/vibrate";
import { useTable } from "../../room/context";
import { announce } from "../../ui/toast";
import { sound } from "./sounds";

export const WARNING_SECONDS = 10;
const ALARM_SHOWN_FOR = 2_000;

/** Sounds the course of a turn. Returns how far its clock has run, for the sounds' visual twins. */
export function useCues() {
  const { view, connection } = useTable<View>();
  const [, rerender] = useState("");
  const shake = (pattern: VibratePattern) => view.role === "actor" && vibrate(pattern);
  const readClock = () => {
    const sinceWarning =
      WARNING_SECONDS * 1000 - ((view.ends_at ?? Infinity) - connection.now()) * connection.stretch();
    if (sinceWarning < 0) return "early";
    return sinceWarning < ALARM_SHOWN_FOR ? "alarm" : "late";
  };
  const clock = readClock();

  useEffect(() => {
    if (view.ends_at === null) return;
    const timer = setInterval(() => rerender(readClock()), 100);
    return () => clearInterval(timer);
  }, [view.ends_at]);
  useChange(clock, () => {
    if (clock !== "alarm") return;
    sound("warning");
    shake([120, 120, 120]);
    announce(t("seconds-left", { seconds: WARNING_SECONDS }));
  });
  useChange(`${view.phase} ${view.actor}`, () => {
    if (view.phase === "ready" && view.role === "actor") play("yourTurn");
    if (view.phase === "acting") sound("go");
    if (view.phase !== "review") return;
    sound("buzzer");
    shake(700);
  });
  useChange(view.cards.length, () => {
    const card = view.cards.at(-1);
    if (!card || view.phase !== "acting") return;
    sound(card.got ? "got" : "skip");
    shake(card.got ? 60 : [30, 60, 30]);
  });
  return clock;
}
