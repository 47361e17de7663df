import "./play.css";
import { useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../../lib/i18n";
import { synth } from "../../../lib/synth";
import { useKeyCodes, useLoop, useShell } from "../../kit/play";
import { useSurface } from "../../kit/surface";
import { ARROWS, nudged } from "../arrows";
import { inPlay, type Settings } from "../presets";
import { begin, type Input, isOver, rules, type State } from "../rules/game";
import { type Spot, tileAt, waypointOf } from "../rules/path";
import { Cells, towersKey } from "./cells";
import { Feedback, SOUNDS } from "./feedback";
import { bossHealth, Hud, Notices, Outcome } from "./hud";
import { dealsOn, Menu } from "./menu";
import { type Focus, Scene } from "./scene";

/** Milliseconds for the last pop or leak to land. */
const ENDING_DELAY = 1100;
/** Milliseconds that a tile stays red after a finger was refused there. */
const REFUSAL_TIME = 600;

export function Play({ settings }: { settings: Settings }) {
  const { finish } = useShell();
  const surface = useSurface();
  const grid = useRef<HTMLDivElement>(null);
  const [, setShown] = useState("");
  const [isFast, setIsFast] = useState(false);
  const [open, setOpen] = useState<number>();
  const live = useRef({ focus: {} as Focus, refused: 0, refusalLeft: 0, overFor: 0, isNew: true }).current;

  const loop = useLoop(
    rules,
    () => begin(inPlay(settings)),
    (state, frame) => {
      feedback.catchUp();
      live.refusalLeft -= frame.elapsed;
      const tile = open ?? live.focus.tile ?? (live.refusalLeft > 0 ? live.refused : undefined);
      scene.draw(frame, { tile, role: open === undefined ? undefined : live.focus.role });
      setShown(summaryOf(state, surface.ref.current));
      if (!isOver(state) || live.overFor > ENDING_DELAY) return;
      setOpen(undefined);
      live.overFor += frame.elapsed;
      if (live.overFor > ENDING_DELAY) finish(endingOf(state));
    },
  );
  const { state } = loop;
  const scene: Scene = useMemo(() => new Scene(surface, state), []);
  const feedback: Feedback = useMemo(() => new Feedback(scene, state), []);
  const [cursor, setCursor] = useState(() => state.ground.indexOf("plot"));
  loop.speed = isFast ? 2 : 1;

  const cell = (tile: number) => grid.current?.children[tile] as HTMLElement | undefined;
  const send = (input: Input) => loop.send(input, performance.now());
  const close = () => {
    if (open !== undefined) cell(open)?.focus({ preventScroll: true });
    setOpen(undefined);
  };
  const choose = (input: Input) => {
    live.isNew = false;
    send(input);
    close();
  };
  const refuse = (tile: number) => {
    Object.assign(live, { refused: tile, refusalLeft: REFUSAL_TIME });
    synth(...SOUNDS.refuse);
  };
  const press = (tile: number) => {
    setCursor(tile);
    if (tile === open) return close();
    if (state.ground[tile] !== "plot") return open === undefined ? refuse(tile) : close();
    live.isNew = false;
    live.focus.role = state.offers.find(({ role }) => role !== "slow")?.role ?? "slow";
    setOpen(tile);
    synth(...SOUNDS.open);
  };
  const point = (tile?: number) => {
    live.focus.tile = tile;
    if (tile !== undefined && open === undefined) setCursor(tile);
  };
  const move = (way: Spot) => {
    if (open !== undefined) return moveInMenu(grid.current?.parentElement, way.x + way.y);
    const tile = tileAt(nudged(waypointOf(cursor), scene.turn(way)));
    cell(tile)?.focus({ preventScroll: true });
    point(tile);
  };
  const deal = (letter: string) => {
    const isPlot = state.ground[cursor] === "plot";
    const found = isPlot && dealsOn(state, cursor).find((one) => one.letter === letter);
    live.focus.tile = cursor;
    if (found && found.price <= state.coins) choose(found.input);
    else refuse(cursor);
  };

  useKeyCodes((code, isDown) => {
    const [way, letter] = [ARROWS[code], /^(?:Digit|Numpad|Key)([123UX])$/.exec(code)?.[1]];
    if (!isDown) return false;
    if (way) move(way);
    else if (letter) deal(letter);
    else if (code === "KeyN") send({ type: "start" });
    else if (code === "KeyF" && settings.double_speed) setIsFast((was) => !was);
    else return false;
    return true;
  });
  // Escape closes the menu before the shell can take it for a pause.
  const closeOnEscape = (event: KeyboardEvent) => {
    if (event.code !== "Escape" || open === undefined) return;
    event.preventDefault();
    close();
  };
  return (
    <div class="board" onKeyDownCapture={closeOnEscape}>
      <Hud
        state={state}
        isFast={isFast}
        onStart={() => choose({ type: "start" })}
        onSpeed={() => setIsFast(!isFast)}
      />
      <div class={`land ${scene.isTurned ? "turned" : ""}`}>
        <canvas ref={surface.ref} onPointerDown={close} />
        <Cells grid={grid} state={state} cursor={cursor} onPress={press} onPoint={point} />
        <Notices state={state} isNew={live.isNew} />
        {open !== undefined && (
          <Menu
            key={open}
            state={state}
            tile={open}
            anchor={cell(open)}
            onChoose={choose}
            onConsider={(role) => Object.assign(live.focus, { role })}
          />
        )}
      </div>
    </div>
  );
}

/** All that the page shows outside the canvas, so that it is rendered only when some of it changes. */
function summaryOf(state: State, canvas: HTMLCanvasElement | null): string {
  const { coins, lives, wave, phase, kills } = state;
  return `${[coins, lives, wave, phase, kills, bossHealth(state), towersKey(state), canvas?.width, canvas?.height]}`;
}

function endingOf(state: State) {
  const isWon = state.phase === "won";
  return {
    headline: isWon ? t("tower-defense-won") : t("tower-defense-lost", { wave: state.wave }),
    isWon,
    color: isWon ? undefined : "#ff9d8a",
    details: <Outcome state={state} />,
  };
}

function moveInMenu(land: HTMLElement | null | undefined, by: number): void {
  const buttons = [...(land?.querySelectorAll<HTMLElement>(".menu button:enabled") ?? [])];
  const at = buttons.indexOf(document.activeElement as HTMLElement);
  buttons.at(at < 0 ? Math.min(by, 0) : (at + by) % buttons.length)?.focus();
}
