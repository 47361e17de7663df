/**
 * A game's settings, read and checked in one place for the start screen, the maker, `parlor make` and a file that
 * was edited by hand. This runs in the command line too, so it and each game's `settings.ts` use nothing of a browser.
 */

import { type QuizQuestion, questionsProblem } from "./questions";

export type Translate = (key: string, args?: Record<string, string | number>) => string;
export type Values = Record<string, unknown>;

type Kind =
  | { kind: "text"; most: number }
  | { kind: "number"; least: number; most: number; step?: number }
  | { kind: "switch" }
  | { kind: "choice"; options: readonly string[] }
  /** Pairs of whole numbers, from 0 to `width` and `height`. */
  | { kind: "points"; least: number; most: number; width: number; height: number }
  /** A file has these in a block of their own. */
  | { kind: "questions" };

/** Its label is the message `GAME-setting-KEY`, and an option's is `GAME-setting-KEY-OPTION`. */
export type Field = Kind & {
  /** Players can change it on the start screen. */
  isQuick?: boolean;
};

export interface Definition<Settings = Values> {
  id: string;
  fields: Record<keyof Settings, Field>;
  /** `given` is checked. It lets a preset decide the rest; `questions` is the built-in quiz. */
  defaults(given: Partial<Settings>, t: Translate, questions: QuizQuestion[]): Settings;
  /** What no single field can tell. It names the key. */
  problem?(settings: Settings, t: Translate): string | undefined;
  /** For whoever makes a file. This may take seconds. */
  warnings?(settings: Settings, t: Translate): string[];
}

const TITLE: Field = { kind: "text", most: 80 };

export const fieldsOf = ({ fields }: Definition): [string, Field][] => [
  ["title", TITLE],
  ...Object.entries(fields),
];

export const labelOf = ({ id }: Definition, key: string, t: Translate) =>
  key === "title" ? t("arcade-title") : t(`${id}-setting-${key}`);

/** What a field takes, in words. */
export function allowed(field: Field, t: Translate): string {
  switch (field.kind) {
    case "text":
      return t("arcade-allows-text", { most: field.most });
    case "number":
      return t("arcade-allows-number", { least: field.least, most: field.most });
    case "switch":
      return t("arcade-allows-switch");
    case "choice":
      return t("arcade-allows-choice", { options: field.options.join(", ") });
    case "points":
      return t("arcade-allows-points", {
        least: field.least,
        most: field.most,
        width: field.width,
        height: field.height,
      });
    case "questions":
      return t("arcade-allows-questions");
  }
}

const isWithin = (value: unknown, least: number, most: number) =>
  Number.isInteger(value) && least <= Number(value) && Number(value) <= most;

function fits(field: Field, value: unknown): boolean {
  switch (field.kind) {
    case "text":
      return typeof value === "string" && [...value].length <= field.most;
    case "number":
      return isWithin(value, field.least, field.most);
    case "switch":
      return typeof value === "boolean";
    case "choice":
      return field.options.some((option) => option === value);
    case "points": {
      const isPoint = (point: unknown) =>
        Array.isArray(point) &&
        point.length === 2 &&
        isWithin(point[0], 0, field.width) &&
        isWithin(point[1], 0, field.height);
      return (
        Array.isArray(value) &&
        isWithin(value.length, field.least, field.most) &&
        Array.from(value).every(isPoint)
      );
    }
    case "questions":
      return Array.isArray(value) && value.length > 0;
  }
}

/** A value as typed after `--set KEY=`. What does not fit stays a text, for `settle` to refuse. */
export function readTyped(field: Field | undefined, typed: string): unknown {
  const word = typed.trim().toLowerCase();
  const loose = (name: string) => name.replace(/[-_ ]/g, "");
  switch (field?.kind) {
    case "number":
      return /^[-+]?\d+$/.test(word) ? Number(word) : typed;
    case "switch":
      return /^(true|on|yes|1)$/.test(word) || (/^(false|off|no|0)$/.test(word) ? false : typed);
    case "choice":
      return field.options.find((option) => loose(option) === loose(word)) ?? typed;
    case "points": {
      const numbers = word
        .split(/[\s,;()[\]]+/)
        .filter(Boolean)
        .map(Number);
      return numbers.flatMap((_, at) => (at % 2 ? [] : [numbers.slice(at, at + 2)]));
    }
    default:
      return typed;
  }
}

export type Settled = { settings: Values; problem?: undefined } | { settings?: undefined; problem: string };

/** Every setting: those given, and the defaults for the rest. Or else what is wrong with the first bad one. */
export function settle(
  definition: Definition,
  given: Values,
  t: Translate,
  questions: QuizQuestion[] = [],
): Settled {
  const fields = new Map(fieldsOf(definition));
  const problemOf = ([key, value]: [string, unknown]) => {
    const field = fields.get(key);
    if (!field) return t("arcade-unknown", { key: key.slice(0, 40), known: [...fields.keys()].join(", ") });
    if (!fits(field, value)) return t("arcade-bad", { key, allowed: allowed(field, t) });
    return field.kind === "questions" ? questionsProblem(value as unknown[], t) : undefined;
  };
  const firstProblem = (values: Values) => Object.entries(values).map(problemOf).find(Boolean);
  const givenProblem = firstProblem(given);
  if (givenProblem) return { problem: givenProblem };
  const settings = {
    title: t(`${definition.id}-name`),
    ...definition.defaults(given, t, questions),
    ...given,
  };
  const problem = firstProblem(settings) ?? definition.problem?.(settings, t);
  return problem ? { problem } : { settings };
}
