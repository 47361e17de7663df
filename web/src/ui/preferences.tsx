import { language, languages, t } from "../lib/i18n";
import { soundOn } from "../lib/sound";
import { remember } from "../lib/storage";
import { type Theme, theme } from "../lib/theme";
import { useValue } from "../lib/value";
import { Choice, Switch } from "./form";
import { LanguageChoice } from "./language-choice";

const THEMES: Theme[] = ["auto", "light", "dark"];

/** A reload keeps the seat, and brings the server's messages in the new language too. */
function switchLanguage(code: string): void {
  remember("language", code);
  location.reload();
}

/** What each device decides for itself. */
export function Preferences() {
  return (
    <div>
      <LanguageChoice label={t("language")} value={language} codes={languages} onChange={switchLanguage} />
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
