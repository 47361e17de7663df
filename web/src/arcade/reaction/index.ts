import type { ArcadeGame } from "../kit/play";
import { Art } from "./cover";
import { Play } from "./play";
import { definition, type Settings } from "./settings";

export const game: ArcadeGame<Settings> = { definition, Art, Play };
