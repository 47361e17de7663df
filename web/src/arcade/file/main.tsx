/** Starts the game in an exported file. The build points `parlor:game` at one game's folder. */

import "../../styles/tokens.css";
import "../../styles/base.css";
import "../../styles/controls.css";
import { game } from "parlor:game";
import { render } from "preact";
import { useState } from "preact/hooks";
import { language, languages, t } from "../../lib/i18n";
import { usePinnedScreen, useTitle, useWakeLock } from "../../lib/screen";
import { wakeAudioOnTaps } from "../../lib/sound";
import { followTheme } from "../../lib/theme";
import { Announcer } from "../../ui/toast";
import { allowed, type Settled, settle, type Values } from "../kit/fields";
import { Shell } from "../kit/shell";

declare const SETTINGS: Values;
declare const QUESTIONS: unknown;
/** The first error on the page, which can only be in the block that people edit. */
declare const slip: { text: string; line: number } | undefined;

function readBlock(): Settled {
  if (typeof slip !== "undefined")
    return {
      problem: t("arcade-file-slip", {
        line: `${slip.line}`,
        detail: `${slip.text}`.replace(/^Uncaught /, ""),
      }),
    };
  if (typeof SETTINGS !== "object" || !SETTINGS) return { problem: t("arcade-file-missing") };
  const { language: chosen = language, ...given } = SETTINGS;
  if (chosen !== language)
    return {
      problem: t("arcade-bad", {
        key: "language",
        allowed: allowed({ kind: "choice", options: languages }, t),
      }),
    };
  return settle(
    game.definition,
    typeof QUESTIONS === "undefined" ? given : { ...given, questions: QUESTIONS },
    t,
  );
}

function Game({ written }: { written: Values }) {
  const [settings, setSettings] = useState(written);
  useTitle(`${settings.title}`);
  usePinnedScreen();
  useWakeLock();
  return (
    <main class="arcade-screen">
      <Shell
        game={game}
        settings={settings}
        onChange={(key, value) => setSettings({ ...settings, [key]: value })}
      />
      <Announcer />
    </main>
  );
}

function Trouble({ problem }: { problem: string }) {
  return (
    <main class="page narrow centered">
      <div class="card stack" role="alert">
        <h1>{t("arcade-file-trouble")}</h1>
        <p class="error">{problem}</p>
        <p>{t("arcade-file-mend")}</p>
      </div>
    </main>
  );
}

followTheme();
wakeAudioOnTaps();
const { settings, problem } = readBlock();
render(settings ? <Game written={settings} /> : <Trouble problem={problem} />, document.body);
