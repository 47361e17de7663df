import type { ArcadeGame } from "../kit/play";
import { Art } from "./cover";
import { Extras } from "./extras";
import { Play } from "./play";
import { definition, type Settings } from "./settings";

export const game: ArcadeGame<Settings> = { definition, Art, Play, Extras };
