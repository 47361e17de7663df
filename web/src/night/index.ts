/** The night's screens, which a guest's first game never needs. */

import { loadOtherMessages } from "../games/chunks";
import { Arcade } from "./arcade";
import { loadCatalogue } from "./catalogue";
import { Finale } from "./finale";
import { HouseRules, Moderate, WipeButton } from "./house";
import { NightActions, NightCard, Standings } from "./panel";
import { Vote } from "./vote";

const PARTS = { Arcade, Finale, HouseRules, Moderate, NightActions, NightCard, Standings, Vote, WipeButton };

export type NightParts = typeof PARTS;

let loading: Promise<unknown> | undefined;

export async function loadNight(): Promise<NightParts> {
  loading ??= Promise.all([loadOtherMessages("night"), loadCatalogue()]).catch((error) => {
    loading = undefined;
    throw error;
  });
  await loading;
  return PARTS;
}
