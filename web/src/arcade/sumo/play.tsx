import "./play.css";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { useChange } from "../../lib/use-change";
import { announce } from "../../ui/toast";
import { newSeed } from "../kit/chance";
import { type Ending, useKeyCodes, useLoop, useShell } from "../kit/play";
import { PauseButton } from "../kit/shell";
import { useSurface } from "../kit/surface";
import { Controls } from "./controls";
import { type Pad, pressMainButton, readPads } from "./gamepads";
import { callOf, DashButton, prefersTouch, SeatCard, Standings } from "./hud";
import { lookOf } from "./looks";
import { DASH_COOLDOWN } from "./physics";
import { begin, rules, type State, standing } from "./rules";
import { FIELD, Scene } from "./scene";
import type { Settings } from "./settings";
import { sound } from "./sounds";
import { TouchArea } from "./touch-area";
import { minus } from "./vectors";

/** Nobody wants to watch the computer play itself for long. */
const SPEED_WITHOUT_PEOPLE = 2;
const CHARGE_STEPS = 24;
const RIGHT_BUTTON = 2;

/** All that the page round the canvas shows. It is rendered again only when this changes. */
const viewOf = (state: State, pads: (Pad | undefined)[]) => ({
  round: state.round,
  call: callOf(state),
  seats: state.blobs.map(({ seat, fallen, cooldown }) => ({
    seat,
    score: state.scores[seat] ?? 0,
    isOut: fallen !== undefined,
    hasPad: !!pads[seat],
    charge: Math.floor(CHARGE_STEPS * (1 - cooldown / DASH_COOLDOWN)) / CHARGE_STEPS,
  })),
});

function endingOf(state: State): Ending {
  const { name, color } = lookOf(state.winner ?? 0);
  const isWon = !state.blobs[state.winner ?? 0]?.isComputer;
  return { headline: t("sumo-wins", { name }), isWon, color, details: <Standings {...state} /> };
}

export function Play({ settings }: { settings: Settings }) {
  const { isPaused, pause, finish } = useShell();
  const surface = useSurface();
  const scene = useMemo(() => new Scene(), []);
  const [isTouch, setIsTouch] = useState(prefersTouch);
  const isFinished = useRef(false);

  const followPads = ({ blobs }: State) => {
    const [before, pads] = [controls.pads, readPads()];
    controls.pads = pads;
    const isPlaying = !isPaused && !isFinished.current;
    if (pads.some((pad) => pad?.starts)) {
      if (isPlaying) pause();
      else pressMainButton(surface.ref.current);
    }
    const lost = blobs.find(({ seat }) => before[seat] && !pads[seat]);
    if (!lost || !isPlaying) return;
    announce(t("sumo-pad-lost", { name: lookOf(lost.seat).name }));
    // The computer steps back in for a blob that was its own.
    if (lost.seat < settings.players) {
      setLostSeat(lost.seat);
      pause();
    }
  };
  const loop = useLoop(
    rules,
    () => begin(settings, newSeed()),
    (state, frame) => {
      followPads(state);
      if (!isPaused && state.phase !== "over") controls.update(performance.now());
      const isWatching = state.phase === "fight" && standing(state).every(({ isComputer }) => isComputer);
      loop.speed = isWatching && standing(state).length > 1 ? SPEED_WITHOUT_PEOPLE : 1;
      const pen = surface.begin(FIELD, FIELD);
      if (pen) scene.draw(pen, state, frame);
      const next = viewOf(state, controls.pads);
      if (JSON.stringify(next) !== JSON.stringify(view)) setView(next);
      if (state.phase === "over" && !isFinished.current) {
        isFinished.current = true;
        finish(endingOf(state));
      }
    },
  );
  const controls: Controls = useMemo(() => new Controls(loop.state, (input, at) => loop.send(input, at)), []);
  const [view, setView] = useState(() => viewOf(loop.state, []));
  const [lostSeat, setLostSeat] = useState<number>();
  const { round, call, seats } = view;

  useKeyCodes((code, isDown, at) => !isFinished.current && controls.key(code, isDown, at));
  useChange(isPaused, () => {
    controls.mouse = undefined;
    if (!isPaused) setLostSeat(undefined);
  });
  useLayoutEffect(() => {
    if (!call) return;
    sound(call.sound);
    const scores = seats.map(({ seat, score }) => `${lookOf(seat).name} ${score}`).join(", ");
    announce(call.color ? `${call.text} ${scores}` : call.text);
  }, [call?.text]);

  const point = (event: PointerEvent) => {
    if (event.pointerType !== "mouse") return setIsTouch(true);
    const at = minus(surface.pointOf(event), { x: FIELD / 2, y: FIELD / 2 });
    controls.mouse = event.buttons & 1 ? at : undefined;
    // A second mouse button arrives as a move.
    if (event.button === RIGHT_BUTTON && event.buttons & 2) controls.dash(0, event.timeStamp);
  };
  const press = (event: PointerEvent) => {
    // So that letting go outside the game is heard, too.
    if (event.target instanceof Element && !event.target.closest("button"))
      event.target.setPointerCapture(event.pointerId);
    point(event);
  };
  const people = seats.slice(0, settings.players);
  return (
    <div
      class={`sea people-${settings.players} ${isTouch ? "touch" : ""}`}
      onPointerDown={press}
      onPointerMove={point}
      onPointerUp={point}
    >
      {people.map(({ seat }) => (
        <TouchArea key={seat} seat={seat} controls={controls} />
      ))}
      <div class="dohyo">
        <canvas ref={surface.ref} />
        <p class="round">
          {t("sumo-round")} <b>{round}</b>
        </p>
        <PauseButton />
        {call && (
          <p key={call.text} class={`call ${call.isSmall ? "small" : ""}`} style={{ background: call.color }}>
            {call.text}
          </p>
        )}
      </div>
      {seats.map((seat) => (
        <SeatCard key={seat.seat} {...seat} settings={settings} isTouch={isTouch} />
      ))}
      {settings.dash &&
        people.map((one) => (
          <DashButton
            key={one.seat}
            {...one}
            settings={settings}
            isTouch={isTouch}
            onDash={(at) => controls.dash(one.seat, at)}
          />
        ))}
      {lostSeat !== undefined && !seats[lostSeat]?.hasPad && (
        <p class="notice">{t("sumo-pad-lost", { name: lookOf(lostSeat).name })}</p>
      )}
    </div>
  );
}
