import { t } from "../lib/i18n";
import { soundOn } from "../lib/sound";
import { type Theme, theme } from "../lib/theme";
import { useValue } from "../lib/value";
import { Choice, Switch } from "./form";

const THEMES: Theme[] = ["auto", "light", "dark"];

/** What each device decides for itself. */
export function Preferences() {
  return (
    <div>
      <Switch label={t("sound")} value={useValue(soundOn)} onChange={(on) => soundOn.set(on)} />
      <Choice
        label={t("theme")}
        value={useValue(theme)}
        options={THEMES.map((name) => [name, t("theme-name", { theme: name })])}
        onChange={(name) => theme.set(name)}
      />
    </div>
  );
}
