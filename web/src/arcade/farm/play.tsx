import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { Button } from "../../ui/button";
import { useShell } from "../kit/play";
import { PauseButton } from "../kit/shell";
import { Art } from "./cover";
import { newFarm } from "./farm";
import { Harvest } from "./harvest";
import type { State } from "./rules";
import { type Found, Slot } from "./save";
import { goalOf, type Settings } from "./settings";
import { Yard } from "./yard";

type Props = { settings: Settings & { title?: string } };

/** The maker's preview has none. */
function useSlot({ settings }: Props): Slot | undefined {
  const { isPreview } = useShell();
  // The game's own name changes with the language, and the farm must not.
  const title = settings.title === t("farm-name") ? "" : (settings.title ?? "");
  return useMemo(() => (isPreview ? undefined : new Slot(title, goalOf(settings))), [settings]);
}

const describe = (found: Found) =>
  found.kind === "farm"
    ? t("farm-saved", { day: found.farm.day, coins: found.farm.coins })
    : t("farm-unreadable", { why: found.kind });

export function Extras({ settings }: Props) {
  const [goal, found] = [goalOf(settings), useSlot({ settings })?.load()];
  return (
    <>
      {goal && <p class="tip">{t("farm-goal", { ...goal })}</p>}
      {found && found.kind !== "none" && <p class="tip">{describe(found)}</p>}
    </>
  );
}

interface GateProps {
  found: Found;
  note?: string;
  onKeep(): void;
  onReplace(): void;
}

/** Stands between a save and anything that would replace it. */
function Gate({ found, note, onKeep, onReplace }: GateProps) {
  const [isAsking, setIsAsking] = useState(false);
  const card = useRef<HTMLDivElement>(null);
  const { isPaused } = useShell();
  useLayoutEffect(() => {
    // After the shell has taken the focus for itself.
    if (!isPaused) queueMicrotask(() => card.current?.querySelector("button")?.focus());
  }, [isAsking, isPaused]);
  return (
    <div class="gate">
      <PauseButton />
      <div ref={card} key={isAsking} class="card stack" role="alertdialog" aria-labelledby="farm-gate">
        <svg class="cover" viewBox="0 0 320 160" aria-hidden="true">
          <Art />
        </svg>
        <h2 id="farm-gate">{isAsking ? t("farm-replace-ask") : describe(found)}</h2>
        {note && <p class="tip">{note}</p>}
        {isAsking ? (
          // The safe answer lies where New farm was, for a finger that taps twice.
          <div class="stack upside-down">
            <Button look="primary" onClick={() => setIsAsking(false)}>
              {t("farm-keep")}
            </Button>
            <Button look="danger" icon="trash" onClick={onReplace}>
              {t("farm-replace")}
            </Button>
          </div>
        ) : (
          <div class="stack">
            <Button look="primary" icon="play" onClick={onKeep}>
              {found.kind === "farm" ? t("go-on") : t("farm-play-unsaved")}
            </Button>
            <Button onClick={() => setIsAsking(true)}>{t("farm-new")}</Button>
          </div>
        )}
      </div>
    </div>
  );
}

export function Play({ settings }: Props) {
  const { finish } = useShell();
  const [goal, slot] = [goalOf(settings), useSlot({ settings })];
  const [found, setFound] = useState<Found>(() => slot?.load() ?? { kind: "none" });
  const [farm, setFarm] = useState(() => (found.kind === "none" ? newFarm() : undefined));
  const [saving, setSaving] = useState<ReturnType<Slot["save"]> | "declined">("saved");

  const keep = () => {
    setSaving(found.kind === "farm" ? "saved" : "declined");
    setFarm(found.kind === "farm" ? found.farm : newFarm());
  };
  const save = ({ farm, outcome }: Pick<State, "farm" | "outcome">) => {
    if (!slot || saving === "declined") return;
    const result = slot.save(farm, !!outcome);
    if (result !== "overtaken") return setSaving(result);
    const other = slot.load();
    // Storage that was cleared, or a season that is over, holds nothing to lose.
    if (other.kind === "none") return setSaving(slot.save(farm, !!outcome));
    setSaving(result);
    setFound(other);
    setFarm(undefined);
  };
  const replace = () => {
    const farm = newFarm();
    setFarm(farm);
    save({ farm });
  };
  const end = ({ farm, outcome }: State) => {
    const isWon = outcome === "won";
    const best = isWon ? slot?.record(farm.day) : undefined;
    finish({
      headline: t("farm-outcome", { outcome: `${outcome}` }),
      isWon,
      details: goal && <Harvest farm={farm} goal={goal} best={best} />,
    });
  };

  if (!farm) {
    const note = saving === "overtaken" ? t("farm-overtaken") : undefined;
    return <Gate found={found} note={note} onKeep={keep} onReplace={replace} />;
  }
  const warning = saving === "saved" ? undefined : t("farm-unsaved");
  return <Yard farm={farm} goal={goal} warning={warning} onAction={save} onEnd={end} />;
}
