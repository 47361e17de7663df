import type { Definition } from "../kit/fields";

export type Settings = { players: number; fake_outs: boolean; points: number };

export const definition: Definition<Settings> = {
  id: "reaction",
  fields: {
    players: { kind: "number", least: 2, most: 4, isQuick: true },
    fake_outs: { kind: "switch", isQuick: true },
    points: { kind: "number", least: 1, most: 10 },
  },
  defaults: () => ({ players: 2, fake_outs: false, points: 5 }),
};
