import "./shell.css";
import "../../ui/game-card.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { colorOf } from "../../games/colors";
import { t } from "../../lib/i18n";
import { play, soundOn } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { useValue } from "../../lib/value";
import { Button } from "../../ui/button";
import { Confetti } from "../../ui/confetti";
import { Switch } from "../../ui/form";
import { Rules } from "../../ui/rules";
import { FieldControl } from "./field-control";
import { fieldsOf, type Values } from "./fields";
import { type ArcadeGame, type Ending, ShellContext, useShell } from "./play";

/** Players are still hammering the screen when a game ends. */
const ENDING_GUARD = 900;

interface ShellProps {
  game: ArcadeGame;
  /** Checked, and complete. */
  settings: Values;
  /** A player has changed one on the start screen. */
  onChange(key: string, value: unknown): void;
  /** In the maker's preview. When it changes, play starts again. */
  version?: number;
  /** One more way out of a pause or an ending. */
  exit?: ComponentChildren;
  /** Above the start screen. */
  children?: ComponentChildren;
}

/** The start screen, the pause and the ending, around any arcade game. It fills its parent. */
export function Shell({ game, settings, onChange, version, exit, children }: ShellProps) {
  const [round, setRound] = useState(0);
  const [isPaused, setIsPaused] = useState(false);
  const [ending, setEnding] = useState<Ending>();
  const root = useRef<HTMLDivElement>(null);
  const go = (next: number) => {
    setRound(next);
    setIsPaused(false);
    setEnding(undefined);
    root.current?.focus({ preventScroll: true });
  };
  useChange(version, () => setEnding(undefined));
  useEffect(() => {
    if (!round || ending) return;
    const listening = new AbortController();
    document.addEventListener("visibilitychange", () => document.hidden && setIsPaused(true), listening);
    addEventListener(
      "keydown",
      ({ code, repeat, defaultPrevented }) => {
        const closesDialog = document.querySelector("dialog[open]");
        if (code === "Escape" && !repeat && !defaultPrevented && !closesDialog) setIsPaused((was) => !was);
      },
      listening,
    );
    // A long press is play, too.
    root.current?.addEventListener("contextmenu", (event) => event.preventDefault(), listening);
    return () => listening.abort();
  }, [round, ending]);

  const shell = {
    isPaused,
    isPreview: version !== undefined,
    pause: () => setIsPaused(true),
    finish: (one: Ending) => setEnding((first) => first ?? one),
  };
  const ways = (
    <>
      <Button look={ending && "primary"} icon="undo" onClick={() => go(round + 1)}>
        {ending?.againLabel ?? t("arcade-restart")}
      </Button>
      <Button onClick={() => go(0)}>{t("arcade-to-start")}</Button>
      {exit}
    </>
  );
  return (
    <div ref={root} class="arcade-shell" tabIndex={-1} style={{ "--accent": colorOf(game.definition.id) }}>
      <ShellContext.Provider value={shell}>
        {round ? (
          <div class={`arcade-play ${game.definition.id}`} inert={isPaused || !!ending}>
            <game.Play key={`${round} ${version}`} settings={settings} />
          </div>
        ) : (
          <StartScreen game={game} settings={settings} onChange={onChange} onPlay={() => go(1)}>
            {children}
          </StartScreen>
        )}
      </ShellContext.Provider>
      {isPaused && !ending && (
        <Overlay title={t("paused")}>
          <Button look="primary" icon="play" onClick={() => setIsPaused(false)}>
            {t("go-on")}
          </Button>
          <div class="buttons">{ways}</div>
          <SoundSwitch />
        </Overlay>
      )}
      {ending && <EndingCard ending={ending}>{ways}</EndingCard>}
    </div>
  );
}

/** Each game puts it where no finger hits it by chance. */
export function PauseButton() {
  return <Button icon="pause" label={t("pause")} onClick={useShell().pause} />;
}

function SoundSwitch() {
  return <Switch label={t("sound")} value={useValue(soundOn)} onChange={(on) => soundOn.set(on)} />;
}

function StartScreen({ game, settings, onChange, onPlay, children }: ShellProps & { onPlay(): void }) {
  const { definition, Art, Extras } = game;
  return (
    <div class="arcade-start">
      <div>
        {children}
        <section class="card rules">
          <svg class="cover" viewBox="0 0 320 160" aria-hidden="true">
            <Art />
          </svg>
          <div>
            <h1 dir="auto">{`${settings.title}`.trim() || t(`${definition.id}-name`)}</h1>
            <Rules game={definition.id} />
          </div>
        </section>
        <section class="card stack">
          <Button look="primary" icon="play" onClick={onPlay}>
            {t("play")}
          </Button>
          <div>
            {fieldsOf(definition)
              .filter(([, { isQuick }]) => isQuick)
              .map(([name, field]) => (
                <FieldControl
                  key={name}
                  definition={definition}
                  name={name}
                  field={field}
                  value={settings[name]}
                  onChange={(value) => onChange(name, value)}
                />
              ))}
            <SoundSwitch />
          </div>
          {Extras && <Extras settings={settings} />}
        </section>
      </div>
    </div>
  );
}

function Overlay({
  title,
  ending,
  isLocked,
  children,
}: {
  title: string;
  ending?: Ending;
  isLocked?: boolean;
  children: ComponentChildren;
}) {
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A preview must not take the caret from the maker's form.
    if (document.activeElement?.closest(".maker-form")) return;
    card.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }, [isLocked]);
  return (
    <div class={`arcade-overlay ${ending ? "ending" : ""}`} role="alertdialog" aria-label={title}>
      <div ref={card} class="card stack" inert={isLocked}>
        <h1 style={{ background: ending?.color }}>{title}</h1>
        {children}
      </div>
    </div>
  );
}

function EndingCard({ ending, children }: { ending: Ending; children: ComponentChildren }) {
  const [isLocked, setIsLocked] = useState(true);
  useEffect(() => {
    play(ending.isWon ? "win" : "turnOver");
    const timer = setTimeout(() => setIsLocked(false), ENDING_GUARD);
    return () => clearTimeout(timer);
  }, []);
  return (
    <>
      <Overlay title={ending.headline} ending={ending} isLocked={isLocked}>
        {ending.details}
        <div class="buttons">{children}</div>
      </Overlay>
      {ending.isWon && <Confetti />}
    </>
  );
}
