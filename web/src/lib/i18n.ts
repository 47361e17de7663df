import { FluentBundle, FluentResource } from "@fluent/bundle";

type Args = Record<string, string | number>;

const FOLDER = "../../../locales";
const shells = import.meta.glob<string>("../../../locales/*/shell.ftl", { query: "?raw", import: "default" });

export const language =
  navigator.languages
    .map((tag) => tag.split("-")[0])
    .find((code) => `${FOLDER}/${code}/shell.ftl` in shells) ?? "en";
document.documentElement.lang = language;

const bundle = new FluentBundle(language, { useIsolating: false });
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** `files` is a glob of `locales/`, made by whoever needs them, so that no page lists them all. */
export async function loadMessages(name: string, files = shells): Promise<void> {
  const path = Object.keys(files).find((path) => path.endsWith(`/${language}/${name}.ftl`));
  bundle.addResource(new FluentResource((await files[path ?? ""]?.()) ?? ""), { allowOverrides: true });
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
