import "./play.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { newSeed } from "../kit/chance";
import { useKeyCodes, useLoop, useShell } from "../kit/play";
import { PauseButton } from "../kit/shell";
import { COLORS } from "./art";
import { cue } from "./cues";
import { Lamp } from "./lamp";
import { Results } from "./results";
import { begin, rules } from "./rules";
import type { Settings } from "./settings";
import { viewOf } from "./view";
import { nameOf, Zone } from "./zone";

const KEYS = ["KeyQ", "KeyP", "KeyZ", "KeyM"];

export function Play({ settings }: { settings: Settings }) {
  const { isPaused, finish } = useShell();
  const first = useMemo(() => begin(settings, newSeed()), []);
  const [view, setView] = useState(() => viewOf(first));
  // Those who share a keyboard sit side by side, and nobody reads from across the table.
  const [isByKeys, setIsByKeys] = useState(false);
  const pausedAt = useRef<number>(undefined);
  const loop = useLoop(
    rules,
    () => first,
    (state) => {
      const { champion, time } = state;
      if (champion !== undefined) {
        const headline = t("reaction-wins", { name: nameOf(champion) });
        return finish({ headline, isWon: true, color: COLORS[champion], details: <Results state={state} /> });
      }
      // From a pause until the rules have heard of its end, the lamp gives nothing away.
      const next = viewOf(state);
      if (time === pausedAt.current && next.signal !== "done") next.signal = "ready";
      if (JSON.stringify(next) === JSON.stringify(view)) return;
      cue(view, next);
      setView(next);
    },
  );
  useLayoutEffect(() => {
    if (isPaused) pausedAt.current = loop.state.time;
    // The earliest stamp there is, so that no step comes before it.
    else if (pausedAt.current !== undefined) loop.send("resume", 0);
  }, [isPaused]);
  useKeyCodes((code, isDown, at) => {
    const player = KEYS.slice(0, settings.players).indexOf(code);
    if (player < 0) return false;
    if (isDown) loop.send(player, at);
    setIsByKeys(true);
    return true;
  });
  return (
    <div class={`table for-${settings.players} ${isByKeys ? "by-keys" : ""}`} data-signal={view.signal}>
      {view.seats.map((seat, player) => (
        <Zone
          key={player}
          player={player}
          seat={seat}
          signal={view.signal}
          goal={settings.points}
          isFar={player < settings.players / 2}
          onTap={(at) => {
            loop.send(player, at);
            setIsByKeys(false);
          }}
        />
      ))}
      <div class="band">
        <PauseButton />
      </div>
      <Lamp view={view} />
    </div>
  );
}
