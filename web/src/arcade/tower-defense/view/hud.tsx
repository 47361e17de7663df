import { useEffect, useState } from "preact/hooks";
import { t } from "../../../lib/i18n";
import { Button } from "../../../ui/button";
import { Icon } from "../../../ui/icon";
import { PauseButton } from "../../kit/shell";
import { BASES, COIN, FLAG, HEART } from "../art/land";
import { type Drawing, Picture } from "../art/shapes";
import { STAR } from "../art/towers";
import { baseName, enemyName } from "../names";
import { isOver, type State } from "../rules/game";
import { hasFast, kindsIn } from "../rules/waves";

const BANNER_TIME = 1500;

function Count({ name, icon, text, label }: { name: string; icon: Drawing; text: string; label: string }) {
  return (
    <p class={`count ${name}`}>
      <Picture of={icon} size={28} />
      <b key={text} aria-hidden="true">
        {text}
      </b>
      <span class="unseen">{label}</span>
    </p>
  );
}

/** What is special about a wave, if anything. */
function noteOn(wave: number, { settings }: State): string {
  if (wave === settings.waves) return t("tower-defense-boss-coming");
  return hasFast(wave) ? t("tower-defense-fast-coming") : "";
}

interface HudProps {
  state: State;
  isFast: boolean;
  onStart(): void;
  onSpeed(): void;
}

export function Hud({ state, isFast, onStart, onSpeed }: HudProps) {
  const { coins, lives, settings, phase, enemies, entered, walking } = state;
  const isBuilding = phase === "building";
  const [wave, waves] = [state.wave + (isBuilding ? 1 : 0), settings.waves];
  const count = isBuilding ? kindsIn(wave, settings).length : enemies.length - entered + walking.length;
  return (
    <>
      <div class="counts">
        <Count name="coins" icon={COIN} text={`${coins}`} label={t("tower-defense-coins", { coins })} />
        <Count name="lives" icon={HEART} text={`${lives}`} label={t("tower-defense-lives", { lives })} />
        <Count
          name="wave"
          icon={FLAG}
          text={`${wave}/${waves}`}
          label={t("tower-defense-wave", { wave, waves })}
        />
      </div>
      <div class="actions">
        <p class="coming">
          <span>
            <bdi class="one-line">{enemyName(settings)}</bdi> × {count}
          </span>
          <small>{noteOn(wave, state)}</small>
        </p>
        <Button look="primary" disabled={!isBuilding} onClick={onStart}>
          <Icon name="play" /> {t("tower-defense-start")}
        </Button>
        {settings.double_speed && (
          <Button label={t("tower-defense-speed")} pressed={isFast} onClick={onSpeed}>
            2×
          </Button>
        )}
      </div>
      <PauseButton />
    </>
  );
}

/** The boss's health from 1 to 100, or 0 while it is not on the path. */
export function bossHealth({ walking }: State): number {
  const last = walking.at(-1);
  return last?.kind === "boss" ? Math.ceil((100 * last.health) / last.fullHealth) : 0;
}

/** What lies over the field for a while. */
export function Notices({ state, isNew }: { state: State; isNew: boolean }) {
  const { wave, phase, settings } = state;
  const boss = bossHealth(state);
  const moment = `${phase} ${wave}`;
  // A timer and not an animation takes the banner away, since reduced motion turns those off.
  const [past, setPast] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setPast(moment), BANNER_TIME);
    return () => clearTimeout(timer);
  }, [moment]);
  return (
    <div class="notices">
      {boss > 0 && (
        <label class="boss">
          {t("tower-defense-boss")}
          <progress max={100} value={boss} />
        </label>
      )}
      {isNew && !wave && <p class="hint">{t("tower-defense-hint")}</p>}
      {wave > 0 && !isOver(state) && moment !== past && (
        <p key={phase} class="banner" aria-hidden="true">
          {phase === "wave"
            ? t("tower-defense-wave", { wave, waves: settings.waves })
            : t("tower-defense-held")}
          <small>{noteOn(phase === "wave" ? wave : wave + 1, state)}</small>
        </p>
      )}
    </div>
  );
}

/** Three stars take a game with no leak, and two one with half the lives left. */
export function Outcome({ state }: { state: State }) {
  const { settings, lives, kills, phase } = state;
  const stars = phase === "won" ? 1 + Math.floor((2 * lives) / settings.lives) : 0;
  return (
    <div class="tower-defense-outcome">
      <div role="img" aria-label={t("tower-defense-stars", { stars })}>
        {[1, 2, 3].map((star) => (
          <span key={star} class={star > stars ? "missed" : ""}>
            <Picture of={STAR} size={26} />
          </span>
        ))}
      </div>
      <p>
        <Picture of={BASES[settings.base]} size={72} />
        <span>
          {t("tower-defense-lives-left", { base: baseName(settings), lives, most: settings.lives })}
          <br />
          {t("tower-defense-stopped", { enemy: enemyName(settings), kills })}
        </span>
      </p>
    </div>
  );
}
