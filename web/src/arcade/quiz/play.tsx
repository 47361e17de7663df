import "./play.css";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useChange } from "../../lib/use-change";
import { newSeed } from "../kit/chance";
import { useKeyCodes, useLoop, useShell } from "../kit/play";
import type { QuizQuestion } from "../kit/questions";
import { tellPhase, tick } from "./feedback";
import { Header, isUrgent } from "./header";
import { endingOf } from "./results";
import { Burst } from "./reward";
import { begin, rules, secondsLeft, turnOf } from "./rules";
import type { Settings } from "./settings";
import { Stage } from "./stage";
import { teamColor } from "./teams";
import { Verdict } from "./verdict";
import { praiseOf } from "./words";

/** It outlives a game, so that the next one brings other questions. */
const timesAsked = new WeakMap<QuizQuestion, number>();
const countOf = (question: QuizQuestion) => timesAsked.get(question) ?? 0;

export function Play({ settings }: { settings: Settings }) {
  const { isPaused, finish } = useShell();
  const praises = useMemo(() => praiseOf(settings.praise, newSeed()), []);
  // The page is drawn again only when this changes.
  const [, setMoment] = useState("");
  const loop = useLoop(
    rules,
    () => begin(settings, newSeed(), countOf),
    (state) => setMoment(`${state.place} ${state.phase} ${secondsLeft(state)}`),
  );
  const { state } = loop;
  const { place, phase } = state;
  const turn = turnOf(state);
  const rightSoFar = state.turns.filter(({ outcome }) => outcome === "right").length;
  const praise = praises[rightSoFar % praises.length] ?? "";

  useLayoutEffect(() => {
    tellPhase(state, praise);
    if (phase === "coming") timesAsked.set(turn.source, countOf(turn.source) + 1);
    if (phase === "over") finish(endingOf(state, settings));
  }, [place, phase]);
  useChange(secondsLeft(state), () => isUrgent(state) && tick());
  useKeyCodes((code, isDown, at) => {
    const key = /^(?:Digit|Numpad)([1-8])$/.exec(code)?.[1];
    if (key && isDown) loop.send({ place, answer: Number(key) - 1 }, at);
    return !!key;
  });

  return (
    <div
      class={`studio ${isPaused ? "paused" : ""}`}
      style={{ "--team": (state.teams > 1 && teamColor(turn.team)) || "var(--accent)" }}
    >
      <Header state={state} settings={settings} />
      {phase !== "over" && (
        <Stage key={place} state={state} onAnswer={(answer, at) => loop.send({ place, answer }, at)}>
          {turn.outcome && <Verdict state={state} praise={praise} reward={settings.reward} />}
        </Stage>
      )}
      {phase === "right" && <Burst reward={settings.reward} />}
    </div>
  );
}
