import "./game-tile.css";
import type { ComponentChildren } from "preact";
import type { GameCard, Kind } from "../generated/protocol";
import { t } from "../lib/i18n";
import { Cover } from "./game-card";

const KINDS: Kind[] = ["drawing", "party", "arcade", "classic"];

/** The games by kind, each kind but the main game's under a heading. */
export function Shelves({
  games,
  children,
}: {
  games: GameCard[];
  children(card: GameCard): ComponentChildren;
}) {
  return (
    <>
      {KINDS.map((kind) => [kind, games.filter((card) => card.kind === kind)] as const)
        .filter(([, cards]) => cards.length)
        .map(([kind, cards]) => (
          <section key={kind} class="stack">
            {kind !== "drawing" && <h3 class="shelf-name">{t("shelf", { kind })}</h3>}
            <div class="tiles shelf">{cards.map(children)}</div>
          </section>
        ))}
    </>
  );
}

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
