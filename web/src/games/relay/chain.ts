import type { Link } from "../../generated/relay";
import { t } from "../../lib/i18n";

export type NameOf = (seat: number) => string;

export const wordOf = ([first]: Link[]) => (first?.kind === "word" ? first.text : "");

/** Whose step it is. */
export function bylineOf(link: Link, nameOf: NameOf): string {
  return t("relay-by", { kind: link.kind, name: link.kind === "word" ? "" : nameOf(link.seat) });
}

/** A step in words, for those who cannot see it. */
export function labelOf(link: Link, nameOf: NameOf): string {
  if (link.kind === "word") return t("relay-text-word", { text: link.text });
  const name = nameOf(link.seat);
  return link.kind === "drawing"
    ? t("relay-text-drew", { name })
    : t("relay-text-wrote", { name, text: link.text });
}

/** Whether the last caption still has the word in it. Without a caption there is no telling. */
export function fateOf(chain: Link[]): "survived" | "changed" | undefined {
  const caption = chain.findLast((link) => link.kind === "caption");
  if (!caption) return undefined;
  const word = wordOf(chain);
  const isKept =
    caption.text === word || (fold(word).trim() !== "" && fold(caption.text).includes(fold(word)));
  return isKept ? "survived" : "changed";
}

/** Bare words, each with a space on both sides. */
function fold(text: string): string {
  const bare = text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return ` ${bare} `.replace(/[^\p{L}\p{N}]+/gu, " ");
}
