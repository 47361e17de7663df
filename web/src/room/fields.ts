import type { GameCard, PackKind } from "../generated/protocol";
import { languageName, t } from "../lib/i18n";
import { keyOf } from "../lib/translator";

/** The part of JSON Schema that settings use. */
export interface Field {
  type: "integer" | "boolean" | "string" | "array";
  default?: unknown;
  enum?: string[];
  format?: string;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  /** The room fills it in. */
  readOnly?: boolean;
  "x-step"?: number;
  "x-pack"?: PackKind;
  "x-pictures"?: boolean;
  /** A list of teams' names, as many as this other setting says. */
  "x-names"?: string;
  /** On one device. */
  "x-max-players"?: number;
}

export const allFieldsOf = (card: GameCard) =>
  Object.entries((card.settings as { properties?: Record<string, Field> }).properties ?? {});

/** Those that a host can set. */
export const fieldsOf = (card: GameCard) => allFieldsOf(card).filter(([, field]) => !field.readOnly);

export const optionName = (game: string, name: string, field: Field, option: string) =>
  field.format === "language" ? languageName(option) : t(keyOf(game, `setting-${name}-${option}`));

/** A secret list comes as its length. */
export const lengthOf = (list: unknown) => (Array.isArray(list) ? list.length : Number(list));

export const packSize = (field: Field, list: unknown) =>
  lengthOf(list) || field["x-pictures"] ? t("list-count", { count: lengthOf(list) }) : t("list-built-in");
