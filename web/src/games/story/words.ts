import type { Message } from "../../generated/story";
import { t } from "../../lib/i18n";

/** The books are typed with straight quotation marks. */
export const typeset = (text: string) =>
  text
    .replace(/(^|[\s(])"/g, "$1“")
    .replace(/"/g, "”")
    .replace(/(^|[\s“])'(?=\D)/g, "$1‘")
    .replace(/'/g, "’");

export function say({ key, args }: Message): string {
  const said = Object.entries(args).map(([name, arg]) => [name, typeof arg === "object" ? say(arg) : arg]);
  return typeset(t(key, Object.fromEntries(said)));
}
