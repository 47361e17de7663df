import type { Definition, Translate } from "../kit/fields";

export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export type Settings = {
  players: number;
  computers: number;
  level: Level;
  dash: boolean;
  first_to: number;
  shrink_after: number;
};

/** People take the first seats, and the computer the rest. */
export const blobCount = ({ players, computers }: Settings) => Math.max(2, Math.min(players + computers, 4));

/** Not a refusal, since the start screen's steppers pass through such counts. */
export function lineupNotes(settings: Settings, t: Translate): string[] {
  const count = blobCount(settings) - settings.players;
  return count === settings.computers ? [] : [t("sumo-room", { count })];
}

export const definition: Definition<Settings> = {
  id: "sumo",
  fields: {
    players: { kind: "number", least: 1, most: 4, isQuick: true },
    computers: { kind: "number", least: 0, most: 3, isQuick: true },
    level: { kind: "choice", options: LEVELS, isQuick: true },
    dash: { kind: "switch", isQuick: true },
    first_to: { kind: "number", least: 1, most: 9 },
    shrink_after: { kind: "number", least: 0, most: 60, step: 5 },
  },
  defaults: ({ players = 1 }) => ({
    players,
    computers: players === 1 ? 1 : 0,
    level: "normal",
    dash: true,
    first_to: 3,
    shrink_after: 20,
  }),
  warnings: lineupNotes,
};
