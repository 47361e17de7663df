import { FluentBundle, FluentResource } from "@fluent/bundle";
import { recall } from "./storage";

type Args = Record<string, string | number>;

const shells = import.meta.glob<string>("../../../locales/*/shell.ftl", { query: "?raw", import: "default" });

export const languages = Object.keys(shells).map((path) => path.split("/").at(-2) ?? "");

/** This device's choice, or else the browser's. */
export const language =
  [recall<string>("language"), ...navigator.languages.map((tag) => tag.split("-")[0])].find((code) =>
    languages.includes(code ?? ""),
  ) ?? "en";
document.documentElement.lang = language;

const bundle = new FluentBundle(language, { useIsolating: false });
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** `files` is a glob of `locales/`, made by whoever needs them, so that no page lists them all. */
export async function loadMessages(name: string, files = shells): Promise<void> {
  const path = Object.keys(files).find((path) => path.endsWith(`/${language}/${name}.ftl`));
  bundle.addResource(new FluentResource((await files[path ?? ""]?.()) ?? ""), { allowOverrides: true });
}

/** A language by its own name, which is the one that its speakers look for. */
export function languageName(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** The key of a message that goes by a game's id. A Fluent key cannot start with a digit. */
export const keyOf = (game: string, part: string) => `${/^\d/.test(game) ? "game-" : ""}${game}-${part}`;

export function t(key: string, args: Args = {}): string {
  const pattern = bundle.getMessage(key)?.value;
  if (!pattern) {
    console.error(`No message ${key}`);
    return key;
  }
  return bundle.formatPattern(pattern, Object.fromEntries(Object.entries(args).map(isolate)));
}

/** Keeps a name in Hebrew or Arabic from reordering the sentence around it. */
function isolate([name, value]: [string, string | number]): [string, string | number] {
  return [name, RIGHT_TO_LEFT.test(`${value}`) ? `\u2068${value}\u2069` : value];
}

export function listOf(names: string[]): string {
  return new Intl.ListFormat(language).format(names);
}
