import { useEffect, useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { announce } from "../../ui/toast";
import { playTune } from "./sounds";
import { useSpy } from "./use-spy";

const LAST_MINUTE = 60;
const TICKING_SECONDS = 5;

export function useSecondsLeft(): number {
  const { view, connection } = useSpy();
  const read = () =>
    Math.ceil(
      (Math.max(0, Math.min((view.ends_at ?? 0) - connection.now(), view.talk_time)) * connection.stretch()) /
        1000,
    );
  const [, setShown] = useState(read);
  useEffect(() => {
    const timer = setInterval(() => setShown(read()), 200);
    return () => clearInterval(timer);
  }, [view.ends_at]);
  return read();
}

export function Clock() {
  const { view, connection } = useSpy();
  const total = (view.talk_time * connection.stretch()) / 1000;
  const seconds = useSecondsLeft();
  const isLate = seconds <= Math.min(LAST_MINUTE, total / 4);
  useChange(isLate, () => {
    playTune("lastMinute");
    announce(t("seconds-left", { seconds }));
  });
  useChange(seconds, () => seconds > 0 && seconds <= TICKING_SECONDS && play("tick"));
  const digits = [Math.floor(seconds / 60), seconds % 60].map((part) => `${part}`.padStart(2, "0"));
  return (
    <div class={`clock ${isLate ? "late" : ""}`} role="timer">
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <circle class="dial" cx="50" cy="50" r="46" />
        <circle class="marks" cx="50" cy="50" r="39.5" pathLength="60" />
        <circle
          class="left"
          cx="50"
          cy="50"
          r="46"
          pathLength="1"
          stroke-dasharray={`${seconds / total} 1`}
        />
      </svg>
      <b>{digits.join(":")}</b>
    </div>
  );
}
