import { FluentBundle, FluentResource } from "@fluent/bundle";

type Args = Record<string, string | number>;

const FOLDER = "../../../locales";
// The server puts its own messages into words, so their files stay out of the client.
const files = import.meta.glob<string>(["../../../locales/*/*.ftl", "!**/{cli,engine,games,server}.ftl"], {
  query: "?raw",
  import: "default",
});

export const language =
  navigator.languages
    .map((tag) => tag.split("-")[0])
    .find((code) => `${FOLDER}/${code}/shell.ftl` in files) ?? "en";
document.documentElement.lang = language;

const bundle = new FluentBundle(language, { useIsolating: false });
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

export async function loadMessages(name: string): Promise<void> {
  const text = await files[`${FOLDER}/${language}/${name}.ftl`]?.();
  bundle.addResource(new FluentResource(text ?? ""), { allowOverrides: true });
}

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
