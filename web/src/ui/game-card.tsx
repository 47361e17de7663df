import "./game-card.css";
import { loadCover } from "../games/registry";
import type { GameCard } from "../generated/protocol";
import { useLoaded } from "../lib/use-loaded";
import { Rules } from "./rules";

export function Cover({ game }: { game: string }) {
  const Art = useLoaded(() => loadCover(game), game).value?.Art;
  return (
    <svg class="cover" viewBox="0 0 320 160" aria-hidden="true">
      {Art && <Art />}
    </svg>
  );
}

export function RulesCard({ card }: { card: GameCard }) {
  return (
    <section class="card rules">
      <Cover game={card.id} />
      <div>
        <h1>{card.name}</h1>
        <Rules game={card.id} />
      </div>
    </section>
  );
}
