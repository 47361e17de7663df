import { cellName } from "../../board/cells";
import type { Shot } from "../../generated/battleships";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { cellOf, SIDE } from "./berths";

export function reportOf(shot: Shot, name: string): string {
  const cell = cellName(cellOf(shot), SIDE);
  if (shot.sank !== null) return t("battleships-sank", { name, cell, ship: shot.sank });
  return shot.hit ? t("battleships-hit", { name, cell }) : t("battleships-missed", { name, cell });
}

export function playShot({ hit, sank }: Shot, isOwn: boolean): void {
  if (sank === null) play(hit ? "hit" : "move");
  else play(isOwn ? "youScored" : "turnOver");
}
