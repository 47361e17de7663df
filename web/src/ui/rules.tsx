import { t } from "../lib/i18n";
import { keyOf } from "../lib/translator";

/** Apart from the game's card, whose covers an exported game must not take along. */
export function Rules({ game }: { game: string }) {
  return (
    <ol>
      {[1, 2, 3].map((line) => (
        <li key={line}>{t(keyOf(game, `rule-${line}`))}</li>
      ))}
    </ol>
  );
}
