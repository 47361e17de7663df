import "./setting-control.css";
import type { GameCard } from "../generated/protocol";
import { t } from "../lib/i18n";
import { keyOf } from "../lib/translator";
import type { Entry } from "../packs/entries";
import { Choice, LineField, Stepper, Switch, TextField } from "../ui/form";
import { LanguageChoice } from "../ui/language-choice";
import { type Field, optionName } from "./fields";
import { PackSetting } from "./pack-setting";

interface ControlProps {
  card: GameCard;
  name: string;
  field: Field;
  /** All of the game's. */
  settings: Record<string, unknown>;
  onChange(value: unknown): void;
  /** Throws where the pack is refused. */
  onPack(entries: Entry[]): Promise<unknown>;
}

export function SettingControl({ card, name, field, settings, onChange, onPack }: ControlProps) {
  const [value, kind] = [settings[name], field["x-pack"]];
  const common = { label: t(keyOf(card.id, `setting-${name}`)), onChange };
  const { minimum = 0, maximum = 100, maxLength = 200 } = field;
  const options = field.enum?.map((one): [string, string] => [one, optionName(card.id, name, field, one)]);
  if (kind)
    return (
      <PackSetting card={card} name={name} field={field} kind={kind} settings={settings} onUse={onPack} />
    );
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
      return (
        <TeamNames
          {...common}
          game={card.id}
          names={value as string[]}
          count={Number(settings[field["x-names"] ?? ""])}
        />
      );
  }
}

interface NamesProps {
  label: string;
  game: string;
  names: string[];
  count: number;
  onChange(names: string[]): void;
}

function TeamNames({ label, game, names, count, onChange }: NamesProps) {
  const shown = Array.from({ length: count }, (_, team) => names[team] ?? "");
  return (
    <fieldset class="name-grid" aria-label={label}>
      {shown.map((name, team) => (
        <LineField
          key={team}
          label={t(keyOf(game, "team"), { team: team + 1 })}
          value={name}
          maxLength={24}
          dir="auto"
          onChange={(typed) => onChange(shown.with(team, typed))}
        />
      ))}
    </fieldset>
  );
}
