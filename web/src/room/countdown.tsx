import "./countdown.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../lib/i18n";
import { play } from "../lib/sound";
import { useChange } from "../lib/use-change";
import { useRoom } from "./context";

const URGENT_SECONDS = 10;
const TICKING_SECONDS = 5;

/** A ring that runs down to `endsAt`, in room time. An `urgent` one warns of its end. */
export function Countdown({
  endsAt,
  duration,
  urgent,
}: {
  endsAt: number;
  duration: number;
  urgent?: boolean;
}) {
  const { connection } = useRoom();
  const [, setTime] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTime(connection.now()), 100);
    return () => clearInterval(timer);
  }, [connection]);
  const left = Math.max(0, Math.min(endsAt - connection.now(), duration));
  const seconds = Math.ceil((left * connection.stretch()) / 1000);
  useChange(seconds, () => urgent && seconds > 0 && seconds <= TICKING_SECONDS && play("tick"));
  return (
    <div
      class={`countdown ${urgent && seconds <= URGENT_SECONDS ? "urgent" : ""}`}
      role="timer"
      aria-label={t("seconds-left", { seconds })}
    >
      <svg viewBox="0 0 48 48" aria-hidden="true">
        <circle cx="24" cy="24" r="21" />
        <circle cx="24" cy="24" r="21" pathLength="1" stroke-dasharray={`${left / duration} 1`} />
      </svg>
      {seconds}
    </div>
  );
}
