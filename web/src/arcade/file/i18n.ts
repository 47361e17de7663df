/** Stands in for `lib/i18n` in a file, which carries its messages in every language. */

import { translator } from "../../lib/translator";

declare const MESSAGES: Record<string, string>;
declare const SETTINGS: { language?: unknown };

export const languages = Object.keys(MESSAGES);

/** The block may be missing or broken, and the message that says so needs a language too. */
function chosenLanguage(): unknown {
  try {
    return SETTINGS.language;
  } catch {
    return undefined;
  }
}

export const language =
  [chosenLanguage(), document.documentElement.lang].map(String).find((code) => languages.includes(code)) ??
  "en";
document.documentElement.lang = language;

const messages = translator(language);
messages.add(MESSAGES[language] ?? "");

export const { t, listOf } = messages;
