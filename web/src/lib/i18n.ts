import { recall } from "./storage";
import { translator } from "./translator";

const shells = import.meta.glob<string>("../../../locales/*/shell.ftl", { query: "?raw", import: "default" });

const extras = import.meta.glob<string>("../../../locales/*/extras.ftl", {
  query: "?raw",
  import: "default",
});

export const languages = Object.keys(shells).map((path) => path.split("/").at(-2) ?? "");

/** This device's choice, or else the browser's. */
export const language =
  [recall<string>("language"), ...navigator.languages.map((tag) => tag.split("-")[0])].find((code) =>
    languages.includes(code ?? ""),
  ) ?? "en";
document.documentElement.lang = language;

const messages = translator(language);

export const { t, listOf } = messages;

/** `files` is a glob of `locales/`, made by whoever needs them, so that no page lists them all. */
export async function loadMessages(name: string, files = shells): Promise<void> {
  const path = Object.keys(files).find((path) => path.endsWith(`/${language}/${name}.ftl`));
  messages.add((await files[path ?? ""]?.()) ?? "");
}

/** Loads code together with the shell's other messages, which all that is not in the first download may use. */
export const withExtras = async <T>(code: Promise<T>) =>
  (await Promise.all([code, loadMessages("extras", extras)]))[0];

/** A language by its own name, which is the one that its speakers look for. */
export function languageName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toUpperCase() + name.slice(1);
}
