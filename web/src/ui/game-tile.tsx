import "./game-tile.css";
import type { ComponentChildren } from "preact";
import { loadOtherMessages } from "../games/chunks";
import type { GameCard, Kind } from "../generated/protocol";
import { t } from "../lib/i18n";
import { api } from "../net/api";
import { companyFor, minutesFor, misfitOf, mostPeople, type Wish } from "../pages/home-fit";
import { Cover } from "./game-card";

const KINDS: Kind[] = ["drawing", "party", "arcade", "classic"];

/** Every game, with the messages that a list of them needs. */
export async function loadShelves(): Promise<GameCard[]> {
  const [games] = await Promise.all([api<GameCard[]>("api/games"), loadOtherMessages("home")]);
  return games;
}

interface ShelvesProps {
  games: GameCard[];
  /** Keeps the order, on one shelf. */
  isRanked?: boolean;
  children(card: GameCard): ComponentChildren;
}

/** The games by kind, each kind but the main game's under a heading. */
export function Shelves({ games, isRanked, children }: ShelvesProps) {
  if (isRanked) return <div class="tiles">{games.map(children)}</div>;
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

/** A game's face in a list of games, for the group that is looking. */
export function GameTile({ card, wish }: { card: GameCard; wish: Wish }) {
  const [min, max] = [card.computer ? 1 : card.min_players, card.max_players];
  const misfit = misfitOf(card, { ...wish, minutes: undefined });
  const company = !misfit && companyFor(card, wish.people);
  return (
    <>
      <Cover game={card.id} />
      <span class="tile-text">
        <strong>{card.name}</strong>
        <span>{card.tagline}</span>
        <span class="row">
          {misfit ? (
            <span class="tag misfit">
              {t("misfit", { misfit, min, max: mostPeople(card, wish.devices) })}
            </span>
          ) : (
            <span class="tag">{t("player-range", { min, max, more: max - min })}</span>
          )}
          <span class="tag">{t("minutes", { minutes: minutesFor(card, wish.people) })}</span>
          {company && <span class="tag helped">{t("played-with", { company })}</span>}
          {!wish.people && card.bots && !card.computer && <span class="tag">{t("can-play-alone")}</span>}
        </span>
      </span>
    </>
  );
}
