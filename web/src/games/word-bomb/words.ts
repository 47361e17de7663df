import { t } from "../../lib/i18n";
import type { Bomb } from "./use-bomb";

/** Where the bomb is, or what it has done. */
export function headlineOf({ view, nameOf, isYou, isHere, isWatcher, isOut }: Bomb): string {
  const name = nameOf(view.holder);
  const who = !view.by_name ? "anyone" : isYou(view.holder) ? "you" : "named";
  switch (view.phase) {
    case "ready":
      return t("word-bomb-starts", { who, name });
    case "burning":
      return view.by_name || isHere || isWatcher
        ? t("word-bomb-holds", { who, name })
        : t("word-bomb-not-yours");
    case "burst":
      if (!view.losses) return t("word-bomb-loses", { who, name });
      return isOut(view.holder)
        ? t("word-bomb-goes-out", { who, name })
        : t("word-bomb-caught", { who, name });
    case "stopped":
      return t("game-ended");
  }
}

/** Who gets it after that. */
export function nextUpOf({ view, nameOf, isYou, next }: Bomb): string | undefined {
  if (!view.by_name) return undefined;
  return isYou(next) ? t("word-bomb-you-are-next") : t("word-bomb-next-up", { name: nameOf(next) });
}

/** For a screen reader, which gets the category once for each bomb and the heat whenever it rises. */
export function statusOf(bomb: Bomb): string {
  const { phase, category, letter, heat, passes } = bomb.view;
  const task = [t("word-bomb-text-category", { category }), letter && t("word-bomb-text-letter", { letter })];
  const progress = [t("word-bomb-heat", { heat }), !bomb.view.by_name && t("word-bomb-passes", { passes })];
  const more = phase === "ready" ? task : phase === "burning" ? progress : [];
  return [headlineOf(bomb), ...more].filter(Boolean).join(" · ");
}
