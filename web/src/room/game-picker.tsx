import { colorOf } from "../games/colors";
import type { GameCard } from "../generated/protocol";
import { t } from "../lib/i18n";
import { useLoaded } from "../lib/use-loaded";
import { api, messageOf } from "../net/api";
import { FormError } from "../ui/form";
import { GameTile, Shelves } from "../ui/game-tile";
import { Sheet } from "../ui/sheet";

export function GamePicker({ onPick, onClose }: { onPick(game: string): Promise<unknown>; onClose(): void }) {
  const games = useLoaded(() => api<GameCard[]>("api/games"), "games");
  const pick = (game: string) => onPick(game).then(onClose);
  return (
    <Sheet title={t("pick-a-game")} onClose={onClose}>
      <FormError text={games.error ? messageOf(games.error) : undefined} />
      <Shelves games={games.value?.filter(({ kind }) => kind !== "arcade") ?? []}>
        {(card) => (
          <button
            key={card.id}
            type="button"
            class={`card tile ${card.kind}`}
            style={{ "--accent": colorOf(card.id) }}
            onClick={() => pick(card.id)}
          >
            <GameTile card={card} />
          </button>
        )}
      </Shelves>
    </Sheet>
  );
}
