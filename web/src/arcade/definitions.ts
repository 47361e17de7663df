import type { Definition } from "./kit/fields";

const modules = import.meta.glob<Definition>("./*/settings.ts", { eager: true, import: "definition" });

/** Each game's settings, found by its folder. */
export const DEFINITIONS = Object.values(modules);
