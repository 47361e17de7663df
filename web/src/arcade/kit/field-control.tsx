import { t } from "../../lib/i18n";
import { Choice, Stepper, Switch, TextField } from "../../ui/form";
import { type Definition, type Field, labelOf } from "./fields";

/** More presses than this are slower than typing. */
const MOST_STEPS = 30;

interface Props {
  definition: Definition;
  name: string;
  field: Field;
  value: unknown;
  onChange(value: unknown): void;
}

/** Points and questions have no control here: their game or the maker brings one. */
export function FieldControl({ definition, name, field, value, onChange }: Props) {
  const common = { label: labelOf(definition, name, t), onChange };
  switch (field.kind) {
    case "text":
      return <TextField {...common} value={`${value}`} maxLength={field.most} />;
    case "switch":
      return <Switch {...common} value={value === true} />;
    case "choice":
      return (
        <Choice
          {...common}
          value={`${value}`}
          options={field.options.map((option) => [option, t(`${definition.id}-setting-${name}-${option}`)])}
        />
      );
    case "number":
      if (field.isQuick || (field.most - field.least) / (field.step ?? 1) <= MOST_STEPS)
        return (
          <Stepper {...common} value={Number(value)} min={field.least} max={field.most} step={field.step} />
        );
      return (
        <label class="setting">
          {common.label}
          <input
            class="number"
            inputMode="numeric"
            value={`${value}`}
            onInput={({ currentTarget: { value } }) => onChange(/^\d+$/.test(value) ? Number(value) : value)}
          />
        </label>
      );
    default:
      return null;
  }
}
