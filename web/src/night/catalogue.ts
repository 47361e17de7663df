import type { GameCard } from "../generated/protocol";
import { api } from "../net/api";

let cards: GameCard[] = [];

export async function loadCatalogue(): Promise<void> {
  cards = await api<GameCard[]>("api/games");
}

export const gameName = (game: string) => cards.find(({ id }) => id === game)?.name ?? game;

export const taglineOf = (game: string) => cards.find(({ id }) => id === game)?.tagline;
