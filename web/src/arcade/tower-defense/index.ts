import type { ArcadeGame } from "../kit/play";
import { Art } from "./cover";
import { controls } from "./maker/controls";
import { Overview } from "./maker/map";
import type { Settings } from "./presets";
import { definition } from "./settings";
import { Play } from "./view/play";

export const game: ArcadeGame<Settings> = { definition, Art, Play, Extras: Overview, controls };
