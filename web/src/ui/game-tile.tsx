import "./game-tile.css";
import type { GameCard } from "../generated/protocol";
import { t } from "../lib/i18n";
import { Cover } from "./game-card";

/** A game's face in a list of games. */
export function GameTile({ card }: { card: GameCard }) {
  return (
    <>
      <Cover game={card.id} />
      <span class="tile-text">
        <strong>{card.name}</strong>
        <span>{card.tagline}</span>
        <span class="row">
          <span class="tag">
            {t("player-range", {
              min: card.computer ? 1 : card.min_players,
              more: card.max_players - (card.computer ? 1 : card.min_players),
              max: card.max_players,
            })}
          </span>
          {card.bots && !card.computer && <span class="tag">{t("can-play-alone")}</span>}
        </span>
      </span>
    </>
  );
}
