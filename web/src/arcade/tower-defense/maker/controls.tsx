import { TextField } from "../../../ui/form";
import { FieldControl } from "../../kit/field-control";
import type { ArcadeGame, ControlProps } from "../../kit/play";
import { baseName, enemyName, towerName } from "../names";
import type { Settings } from "../presets";
import { SLOTS } from "../rules/game";
import { definition, HIGHEST_PRICE, LONGEST_NAME } from "../settings";
import { PathControl } from "./path-control";

/** Shows the name that an empty field stands for. With none, there is nothing to name. */
const nameControl =
  (key: keyof Settings, usual: (settings: Settings) => string | undefined) =>
  ({ settings, ...field }: ControlProps<Settings>) => {
    const placeholder = usual(settings);
    if (!placeholder) return null;
    return (
      <TextField {...field} value={`${settings[key]}`} placeholder={placeholder} maxLength={LONGEST_NAME} />
    );
  };

export const controls: NonNullable<ArcadeGame<Settings>["controls"]> = {
  waypoints: PathControl,
  enemy_name: nameControl("enemy_name", enemyName),
  base_name: nameControl("base_name", baseName),
  made_from: () => null,
};

for (const slot of SLOTS) {
  const [role, name, price] = [`tower_${slot}_role`, `tower_${slot}_name`, `tower_${slot}_price`] as const;
  controls[name] = nameControl(name, (settings) => {
    const chosen = settings[role];
    return chosen === "none" ? undefined : towerName(settings, { role: chosen, name: "" });
  });
  controls[price] = ({ settings, onChange }) =>
    // A half-typed price stays in sight, or it could not be mended.
    settings[role] === "none" && fitsPrice(settings[price]) ? null : (
      <FieldControl
        definition={definition}
        name={price}
        field={definition.fields[price]}
        value={settings[price]}
        onChange={onChange}
      />
    );
}

const fitsPrice = (price: number) => price >= 1 && price <= HIGHEST_PRICE;
