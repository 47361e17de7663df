import { FluentBundle, FluentResource } from "@fluent/bundle";

type Args = Record<string, string | number>;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Keeps a name in Hebrew or Arabic from reordering the sentence around it. */
function isolate([name, value]: [string, string | number]): [string, string | number] {
  return [name, RIGHT_TO_LEFT.test(`${value}`) ? `\u2068${value}\u2069` : value];
}

export function translator(language: string) {
  const bundle = new FluentBundle(language, { useIsolating: false });
  return {
    add: (messages: string) =>
      void bundle.addResource(new FluentResource(messages), { allowOverrides: true }),
    listOf: (names: string[]) => new Intl.ListFormat(language).format(names),
    t(key: string, args: Args = {}): string {
      const pattern = bundle.getMessage(key)?.value;
      if (!pattern) {
        console.error(`No message ${key}`);
        return key;
      }
      return bundle.formatPattern(pattern, Object.fromEntries(Object.entries(args).map(isolate)));
    },
  };
}

/** The key of a message that goes by a game's id. A Fluent key cannot start with a digit. */
export const keyOf = (game: string, part: string) => `${/^\d/.test(game) ? "game-" : ""}${game}-${part}`;
