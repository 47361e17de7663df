import { useKeys } from "../../board/use-keys";
import type { Hand } from "../../generated/rock-paper-scissors";
import { t } from "../../lib/i18n";
import { HANDS, HandIcon } from "./hand";

// These buttons are never `disabled`, which would take the keyboard's focus away in each round.

export function Go({ enabled, onGo }: { enabled: boolean; onGo(): unknown }) {
  useKeys((key) => key === " " && document.activeElement === document.body && Boolean(onGo()));
  return (
    <button type="button" class="button primary go" aria-disabled={!enabled} onClick={onGo}>
      {t("rock-paper-scissors-go")}
    </button>
  );
}

interface PicksProps {
  enabled: boolean;
  picked?: Hand | null;
  onPick(hand: Hand): unknown;
}

export function Picks({ enabled, picked, onPick }: PicksProps) {
  useKeys((key) => {
    const hand = HANDS[Number(key) - 1];
    return Boolean(hand && onPick(hand));
  });
  return (
    <div class="picks">
      {HANDS.map((hand, index) => (
        <button
          key={hand}
          type="button"
          class="button"
          aria-pressed={hand === picked}
          aria-disabled={!enabled}
          aria-keyshortcuts={`${index + 1}`}
          onClick={() => onPick(hand)}
        >
          <HandIcon hand={hand} />
          {t("rock-paper-scissors-hand", { hand })}
        </button>
      ))}
    </div>
  );
}
