/** What `parlor make` runs, in a JavaScript engine with no browser in it. */

import type { Question } from "../../generated/protocol";
import { DEFINITIONS } from "../definitions";
import { fieldsOf, readTyped, settle, type Translate } from "../kit/fields";
import { fromPack } from "../kit/questions";
import { assemble, type Parts, sizeWarnings } from "./assemble";

interface Request {
  game: string;
  typed: [key: string, value: string][];
  pack: Question[] | null;
  built_in: Question[];
  language: string;
  languages: string[];
  parts: Parts;
}

function answer({ game, typed, pack, built_in, language, languages, parts }: Request, t: Translate) {
  const definition = DEFINITIONS.find(({ id }) => id === game);
  if (!definition) throw new Error(`${game} has no settings`);
  const fields = new Map(fieldsOf(definition));
  const given = new Map(typed.map(([key, value]) => [key, readTyped(fields.get(key), value)]));
  if (pack && !fields.has("questions")) return { problem: t("arcade-no-pack") };
  if (pack) given.set("questions", pack.map(fromPack));
  const { settings, problem } = settle(definition, Object.fromEntries(given), t, built_in.map(fromPack));
  if (!settings) return { problem };
  const html = assemble({ definition, settings, language, languages }, parts, t);
  return { html, warnings: [...(definition.warnings?.(settings, t) ?? []), ...sizeWarnings(html, t)] };
}

/** JSON in and out. `say` puts a message into words. */
export function make(request: string, say: (message: string) => string): string {
  return JSON.stringify(answer(JSON.parse(request), (key, args = {}) => say(JSON.stringify({ key, args }))));
}
