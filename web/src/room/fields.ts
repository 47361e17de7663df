import type { GameCard } from "../generated/protocol";
import { keyOf, languageName, t } from "../lib/i18n";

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
}

export const fieldsOf = (card: GameCard) =>
  Object.entries((card.settings as { properties?: Record<string, Field> }).properties ?? {}).filter(([, field]) => !field.readOnly);

export const optionName = (game: string, name: string, field: Field, option: string) =>
  field.format === "language" ? languageName(option) : t(keyOf(game, `setting-${name}-${option}`));

/** A secret list comes as its length. */
export const lengthOf = (list: unknown) => (Array.isArray(list) ? list.length : Number(list));
