import "./reveal.css";
import { useEffect } from "preact/hooks";
import type { Side, Split } from "../../generated/would-you-rather";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { Button } from "../../ui/button";
import { Confetti } from "../../ui/confetti";
import { Guard } from "../../ui/guard";
import { Mascot, type Mood } from "./art";
import { WaitForHost } from "./host";
import { Words } from "./options";
import { Scorers } from "./scorers";
import { majorityOf, marginOf, placeOf, SIDES } from "./sides";
import { useFit } from "./use-fit";
import { useGame } from "./use-game";
import { useRace } from "./use-race";

/** From three to one. */
const LANDSLIDE = 0.5;

export function remarkOn(split: Split): string {
  const letter = majorityOf(split)?.toUpperCase();
  if (!letter) return t("would-you-rather-quip", { quip: split.quip ?? 0 });
  const [a, b] = split.votes;
  const margin = marginOf(split);
  const byHowMuch =
    margin === 1 ? "all" : margin >= LANDSLIDE ? "landslide" : Math.abs(a - b) === 1 ? "hair" : "most";
  return t("would-you-rather-result", { letter, margin: a + b === 1 ? "most" : byHowMuch });
}

export function Reveal({ split }: { split: Split }) {
  const { view, act, mayHost, ownSeats } = useGame();
  const progress = useRace();
  const hasLanded = progress === 1;
  const isTie = majorityOf(split) === null;
  const scoredHere = split.scorers.some((seat) => ownSeats.includes(seat));
  useEffect(() => {
    if (hasLanded) play(isTie ? "turnOver" : scoredHere ? "youScored" : "someoneScored");
  }, [hasLanded]);
  // What comes at the end has its place from the start, so that nothing jumps.
  return (
    <div class={`scene revealing ${hasLanded ? "landed" : ""}`}>
      <header>
        <h1 class={`late ${isTie ? "quip" : ""}`}>{remarkOn(split)}</h1>
        {!hasLanded && <h1 class="drumroll">{t("would-you-rather-drumroll")}</h1>}
      </header>
      <div ref={useFit(split.question.a, split.question.b)} class="lanes">
        {SIDES.map((side) => (
          <Lane key={side} side={side} split={split} progress={progress} />
        ))}
      </div>
      <footer class="late">
        {view.guess_majority && <Scorers split={split} />}
        {mayHost ? (
          <Guard>
            <span class="big">
              <Button look="primary" onClick={() => act({ type: "next", step: view.step })}>
                {view.round < view.rounds ? t("party-next") : t("would-you-rather-finish")}
              </Button>
            </span>
          </Guard>
        ) : (
          <WaitForHost />
        )}
      </footer>
      {hasLanded && (ownSeats.length ? scoredHere : split.scorers.length > 0) && <Confetti />}
    </div>
  );
}

/** Both bars grow at one speed, so nobody knows which is longer until the other stops. */
function Lane({ side, split, progress }: { side: Side; split: Split; progress: number }) {
  const percent = Math.min(split.percent[placeOf(side)], progress * Math.max(...split.percent));
  const majority = majorityOf(split);
  const mood: Mood = progress < 1 ? "keen" : !majority ? "stunned" : majority === side ? "glad" : "glum";
  return (
    <section class={`lane ${side} ${mood}`} style={{ "--share": percent / 100 }}>
      <span class="unseen">{side.toUpperCase()}: </span>
      <Words text={split.question[side]} />
      <div class="track">
        <span class="fill" />
        <Mascot side={side} mood={mood} />
      </div>
      <p class="figures">
        <b>{t("would-you-rather-percent", { percent: Math.round(percent) })}</b>{" "}
        <span class="late">{t("would-you-rather-votes", { count: split.votes[placeOf(side)] })}</span>
      </p>
    </section>
  );
}
