import { useEffect, useState } from "preact/hooks";
import type { View } from "../../generated/spy";
import { wantsStillness } from "../../lib/motion";

/** The order in which a round is told, and how many milliseconds each part has to itself. */
const LENGTHS = { votes: 3_000, spy: 2_400, place: 1_700, guess: 1_700, points: 0 };

export type Beat = keyof typeof LENGTHS;

const ORDER = Object.keys(LENGTHS) as Beat[];

export const hasReached = (beat: Beat, other: Beat) => ORDER.indexOf(beat) >= ORDER.indexOf(other);

/** The part being told. It stays at the place, which is face down, until the spy has guessed. */
export function useBeat(view: View, { from, isInstant }: { from: Beat; isInstant: boolean }): Beat {
  const [told, setTold] = useState(from);
  const last = view.phase === "guess" ? "place" : "points";
  const beat = isInstant || wantsStillness() ? last : told;
  useEffect(() => {
    if (beat === last) return;
    const next = ORDER.find((one) => !hasReached(beat, one) && (one !== "guess" || view.guess !== null));
    const timer = setTimeout(() => setTold(next ?? last), LENGTHS[beat]);
    return () => clearTimeout(timer);
  }, [beat, last]);
  return beat;
}
