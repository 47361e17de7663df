import { t } from "../../lib/i18n";
import type { Settings } from "./presets";
import type { Offer } from "./rules/towers";

export const enemyName = ({ enemy, enemy_name }: Settings) =>
  enemy_name.trim() || t("tower-defense-enemy", { enemy });

export const baseName = ({ base, base_name }: Settings) =>
  base_name.trim() || t("tower-defense-base", { base });

export const towerName = ({ theme }: Settings, { role, name }: Omit<Offer, "price">) =>
  name.trim() || t("tower-defense-tower", { tower: `${theme}-${role}` });
