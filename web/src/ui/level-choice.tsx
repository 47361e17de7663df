import type { Level } from "../generated/protocol";
import { t } from "../lib/i18n";
import { Choice } from "./form";

const LEVELS: Level[] = ["easy", "normal", "hard"];

export function LevelChoice(props: { label?: string; value: Level; onChange(level: Level): void }) {
  const options = LEVELS.map((level): [Level, string] => [level, t("level-name", { level })]);
  return <Choice {...props} label={props.label ?? t("level")} options={options} />;
}
