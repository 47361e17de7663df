import "./fate.css";
import type { Card } from "../../generated/charades";
import { t } from "../../lib/i18n";
import { Icon } from "../../ui/icon";

const LONG_WORD = 18;

/** A word that has been got or skipped. */
export function Fate({ word, got }: Card) {
  return (
    <span class={`fate ${got ? "got" : "skipped"} ${word.length > LONG_WORD ? "long" : ""}`}>
      <Icon name={got ? "check" : "skip"} label={got ? t("charades-got") : t("charades-list-skipped")} />
      <bdi>{word}</bdi>
    </span>
  );
}
