import type { View } from "../../generated/sketch";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { useTable } from "../../room/context";
import { announce } from "../../ui/toast";

/** Sounds, and words for screen readers. The chat already speaks the guesses and the reveal. */
export function useCues(): void {
  const { view, you, nameOf } = useTable<View>();
  useChange(`${view.phase} ${view.drawer}`, () => {
    if (view.phase === "choosing") {
      announce(view.choices ? t("sketch-choose") : t("sketch-choosing", { name: nameOf(view.drawer) }));
      if (view.choices) play("yourTurn");
    }
    if (view.ending && view.ending !== "all_guessed") play("turnOver");
  });
  useChange(view.guessed.length, (before) => {
    const news = view.guessed.slice(before);
    if (news.length) play(news.some(({ seat }) => seat === you.seat) ? "youScored" : "someoneScored");
  });
}
