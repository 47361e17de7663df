import "./play.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { useKeyCodes, useLoop, useShell } from "../kit/play";
import { PauseButton } from "../kit/shell";
import { useSurface } from "../kit/surface";
import { TEAMS } from "./paint";
import { Results } from "./results";
import { begin, rules, SIDES, type Side, winsNeeded } from "./rules";
import { Scene } from "./scene";
import type { Settings } from "./settings";
import { cue, nameOf, type View, viewOf } from "./view";

const KEYS: Record<string, Side> = { KeyA: 0, KeyL: 1 };

export function Play({ settings }: { settings: Settings }) {
  const { isPaused, finish } = useShell();
  const surface = useSurface();
  const scene = useMemo(() => new Scene(surface), []);
  const [view, setView] = useState<View>();
  const loop = useLoop(
    rules,
    () => begin(settings),
    (state, { elapsed }) => {
      const { champion } = state;
      scene.draw(state, elapsed);
      if (champion !== undefined) {
        const headline = t("tug-of-war-wins", { side: champion });
        return finish({ headline, isWon: true, color: TEAMS[champion], details: <Results state={state} /> });
      }
      const next = viewOf(state);
      if (JSON.stringify(next) === JSON.stringify(view)) return;
      cue(view, next, state.bout.flag);
      setView(next);
    },
  );
  const wasPaused = useRef(false);
  useLayoutEffect(() => {
    if (wasPaused.current) loop.send("resume", performance.now());
    wasPaused.current = isPaused;
  }, [isPaused]);
  useKeyCodes((code, isDown, at) => {
    const side = KEYS[code];
    if (side !== undefined && isDown) loop.send(side, at);
    return side !== undefined;
  });

  const { call, winner, taps, wins } = view ?? viewOf(loop.state);
  const touch = (side: Side, event: PointerEvent) => {
    loop.send(side, event.timeStamp);
    if (call?.kind !== "count" && winner === undefined) scene.touch(side, event);
  };
  return (
    <>
      <canvas ref={surface.ref} />
      {SIDES.map((side) => (
        <section
          key={side}
          class={`half ${side ? "second" : "first"}`}
          style={{ "--team": TEAMS[side] }}
          aria-label={nameOf(side)}
          onPointerDown={(event) => touch(side, event)}
        >
          <p class="team">
            {nameOf(side)} <kbd>{t("tug-of-war-key", { side })}</kbd>
            {settings.best_of_three && (
              <span role="img" aria-label={t("tug-of-war-bouts-won", { count: wins[side] ?? 0 })}>
                {Array.from({ length: winsNeeded(settings) }, (_, win) => (
                  <i key={win} class={win < (wins[side] ?? 0) ? "taken" : ""} />
                ))}
              </span>
            )}
          </p>
          <p class="taps">{t("tug-of-war-taps", { count: taps[side] ?? 0 })}</p>
          {call && (
            <p
              key={call.text}
              class={`call ${call.kind}`}
              style={{ background: winner === undefined ? undefined : TEAMS[winner] }}
              aria-hidden={!side}
            >
              {call.text}
            </p>
          )}
        </section>
      ))}
      <PauseButton />
    </>
  );
}
