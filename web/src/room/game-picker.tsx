import { colorOf } from "../games/colors";
import type { GameCard } from "../generated/protocol";
import { t } from "../lib/i18n";
import { useLoaded } from "../lib/use-loaded";
import { messageOf } from "../net/api";
import { misfitOf, type Wish } from "../pages/home-fit";
import { FormError } from "../ui/form";
import { GameTile, loadShelves, Shelves } from "../ui/game-tile";
import { Sheet } from "../ui/sheet";
import { useRoom } from "./context";

/** The games that seat those present come first. The rest can still be picked, since more may come. */
export function GamePicker({
  onPick,
  onClose,
}: {
  onPick(card: GameCard): Promise<unknown>;
  onClose(): void;
}) {
  const { room, you } = useRoom();
  const { value: games = [], error } = useLoaded(loadShelves, "games");
  const present = room.players.filter(
    ({ kind, watching, presence }) => kind !== "bot" && !watching && presence !== "away",
  );
  // A page knows of no shared device but its own.
  const isShared = present.filter(({ id }) => you.players.includes(id)).length > 1;
  const wish: Wish = { people: present.length, devices: isShared ? "one" : undefined };
  const others = games.filter((card) => misfitOf(card, wish));
  others.sort((one, other) => Number(one.kind === "classic") - Number(other.kind === "classic"));
  const tile = (card: GameCard) => (
    <button
      key={card.id}
      type="button"
      class={`card tile ${card.kind}`}
      style={{ "--accent": colorOf(card.id) }}
      onClick={() => onPick(card).then(onClose)}
    >
      <GameTile card={card} wish={wish} />
    </button>
  );
  return (
    <Sheet title={t("pick-a-game")} onClose={onClose}>
      <FormError text={error ? messageOf(error) : undefined} />
      <Shelves games={games.filter((card) => !others.includes(card))}>{tile}</Shelves>
      {others.length > 0 && (
        <section class="stack">
          <h3 class="shelf-name">{t("shelf-misfits")}</h3>
          <Shelves games={others} isRanked>
            {tile}
          </Shelves>
        </section>
      )}
    </Sheet>
  );
}
