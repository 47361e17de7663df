/** The view in words. */

import type { Happening, Sight, View } from "../../generated/dungeon";
import { t } from "../../lib/i18n";
import { waysFrom } from "./ways";

/** What of one kind the last action led to. */
export function happened<Type extends Happening["type"]>(view: View, type: Type) {
  return view.last.find((one): one is Extract<Happening, { type: Type }> => one.type === type);
}

export const isAtDoor = (view: View) => view.squares[view.hero.cell]?.thing === "door";

export const foeOf = (view: View) => view.fight && view.squares[view.fight.cell]?.monster;

function tell(happening: Happening): string {
  switch (happening.type) {
    case "walked":
      return t("dungeon-walked", happening);
    case "torch_died":
      return t("dungeon-torch-died");
    case "stumbled":
      return t("dungeon-stumbled");
    case "found":
      return t("dungeon-found", happening);
    case "met":
      return t("dungeon-met", happening);
    case "struck":
      return t("dungeon-struck", happening);
    case "beat":
      return t("dungeon-beat", happening);
    case "hurt":
      return t("dungeon-hurt", happening);
    case "fled":
      return t("dungeon-fled", happening);
    case "drank":
      return t("dungeon-drank", happening);
    case "descended":
      return t("dungeon-descended", happening);
  }
}

function warningOf(view: View): string[] {
  const count = view.squares[view.hero.cell]?.warning;
  return count ? [t("dungeon-warning", { count })] : [];
}

const lookAhead = (view: View, [direction, cell]: [string, number]) =>
  t("dungeon-ahead", { direction, what: describe(view.squares[cell] ?? null) });

/** What is worth reading: a step shows by itself. With no news, the worst neighbour or some advice. */
export function taleOf(view: View): string {
  const lines = [...view.last.filter(({ type }) => type !== "walked").map(tell), ...warningOf(view)];
  if (lines.length) return lines.join(" ");
  if (isAtDoor(view)) return t("dungeon-advice-door");
  const threatOf = (cell: number) => view.squares[cell]?.monster?.strongest ?? 0;
  const [worst] = waysFrom(view.hero.cell).sort(([, a], [, b]) => threatOf(b) - threatOf(a));
  if (worst && threatOf(worst[1]) > 0) return lookAhead(view, worst);
  if (view.difficulty === "hard") return t("dungeon-advice-hard");
  return view.turn === 0 ? t("dungeon-begin") : t("dungeon-advice");
}

/** For screen readers: what happened, and what lies each way. */
export function newsOf(view: View): string {
  const ahead = view.fight ? [] : waysFrom(view.hero.cell).map((way) => lookAhead(view, way));
  return [...view.last.map(tell), ...warningOf(view), ...ahead].join(" ");
}

export function describe(sight: Sight | null): string {
  if (!sight) return t("dungeon-fog");
  const { thing, monster, risky, warning } = sight;
  if (monster?.species === "wraith") return t("dungeon-wraith");
  if (monster) return t("dungeon-guard", { ...monster, thing });
  if (risky) return t("dungeon-risky", { thing });
  const what = t("dungeon-thing", { thing });
  return warning ? t("dungeon-counted", { what, count: warning }) : what;
}

export function statusOf(view: View): string {
  const foe = foeOf(view);
  if (view.fight && foe) return t("dungeon-threat", { species: foe.species, blow: view.fight.blow });
  if (isAtDoor(view)) return t("dungeon-at-door");
  if (view.hero.torch === 0) return t("dungeon-dark");
  return view.squares.some((sight) => sight?.thing === "door") ? t("dungeon-door-seen") : t("dungeon-seek");
}

export function headlineOf({ ending, hero }: View): string {
  if (ending === "escaped") return t("dungeon-escaped", { gold: hero.gold });
  if (ending === "slain") return t("dungeon-slain");
  if (ending === "caught") return t("dungeon-caught");
  return ending === "lost_in_the_dark" ? t("dungeon-lost") : t("dungeon-gave-up");
}
