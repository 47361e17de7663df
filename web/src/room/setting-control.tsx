import { keyOf, t } from "../lib/i18n";
import { Choice, Stepper, Switch, TextField } from "../ui/form";
import { LanguageChoice } from "../ui/language-choice";
import { type Field, optionName } from "./fields";

interface ControlProps {
  game: string;
  name: string;
  field: Field;
  value: unknown;
  onChange(value: unknown): void;
}

/** The control for one setting. A list has none here, since it is edited in a room. */
export function SettingControl({ game, name, field, value, onChange }: ControlProps) {
  const common = { label: t(keyOf(game, `setting-${name}`)), onChange };
  const { minimum = 0, maximum = 100, maxLength = 200 } = field;
  const options = field.enum?.map((one): [string, string] => [one, optionName(game, name, field, one)]);
  if (field.format === "language")
    return <LanguageChoice {...common} value={`${value}`} codes={field.enum ?? []} />;
  if (options) return <Choice {...common} value={`${value}`} options={options} />;
  switch (field.type) {
    case "boolean":
      return <Switch {...common} value={value === true} />;
    case "integer":
      return <Stepper {...common} value={Number(value)} min={minimum} max={maximum} step={field["x-step"]} />;
    case "string":
      return <TextField {...common} value={`${value}`} maxLength={maxLength} />;
    case "array":
      return null;
  }
}
