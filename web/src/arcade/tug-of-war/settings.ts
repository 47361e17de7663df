import type { Definition } from "../kit/fields";

export type Settings = { best_of_three: boolean; slip: boolean };

export const definition: Definition<Settings> = {
  id: "tug-of-war",
  fields: { best_of_three: { kind: "switch", isQuick: true }, slip: { kind: "switch", isQuick: true } },
  defaults: () => ({ best_of_three: false, slip: false }),
};
