import "./showing.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { useKeys } from "../../board/use-keys";
import type { Action, Link, View } from "../../generated/relay";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { useSettled } from "../../lib/use-settled";
import { useParty } from "../../party/use-party";
import { Confetti } from "../../ui/confetti";
import { Icon } from "../../ui/icon";
import { announce } from "../../ui/toast";
import { Arrow, Runner } from "./art";
import { fateOf, labelOf, wordOf } from "./chain";
import { Still } from "./drawing";
import { SaveButton } from "./save-button";
import { turnPage } from "./sounds";
import { Step } from "./step";

/** The last step is first seen beside the one that it came from. */
const TIME_BEFORE_THE_ENDING = 2_200;
const LEAST_TIME_FOR_A_STEP = 450;
const THUMBNAIL_WIDTH = 200;

/** One chain, a step at a time. */
export function Showing() {
  const { view } = useParty<View, Action>();
  const chain = view.chains[0] ?? [];
  const newest = chain.length - 1;
  const [picked, setPicked] = useState<{ index: number; step: number }>();
  const index = picked?.step === view.step ? picked.index : newest;
  const hasSunkIn = useSettled(view.step, TIME_BEFORE_THE_ENDING) || chain.length <= 2;
  const hasEnded = view.is_whole && hasSunkIn;
  const showsEnding = hasEnded && index === newest;
  const fate = hasEnded ? fateOf(chain) : undefined;
  const beforeIndex = showsEnding && index > 0 ? 0 : index - 1;
  const [before, link] = [chain[beforeIndex], chain[index]];

  useEffect(() => (chain[newest]?.kind === "caption" ? play("someoneScored") : turnPage()), [view.step]);
  useChange(fate, () => {
    if (!fate) return;
    play(fate === "survived" ? "win" : "hit");
    announce(`${t("relay-text-word", { text: wordOf(chain) })}. ${t("relay-fate", { fate })}`);
  });
  const pick = (index: number) => setPicked({ index, step: view.step });

  return (
    <div class="showing">
      <div key={view.chain} class={`spotlight ${showsEnding && before ? "ending" : ""}`}>
        {before ? (
          <>
            <Step key={`before ${beforeIndex}`} link={before} class="before" />
            <Arrow key={`arrow ${beforeIndex} ${index}`} />
          </>
        ) : (
          <div class="herald">
            <svg viewBox="0 0 130 130" aria-hidden="true">
              <Runner />
            </svg>
            {showsEnding && <p>{t("relay-nobody-drew")}</p>}
          </div>
        )}
        {link && (
          <Step key={index} link={link} class="newest" isNew>
            {showsEnding && fate && <p class={`stamp ${fate}`}>{t("relay-fate", { fate })}</p>}
          </Step>
        )}
      </div>
      <Strip key={`strip ${view.chain}`} chain={chain} current={index} onPick={pick} />
      <div class="onward">
        {view.is_whole && <SaveButton chain={chain} />}
        <Next isDue={!view.is_whole || hasEnded} />
      </div>
      {fate === "survived" && <Confetti />}
    </div>
  );
}

interface StripProps {
  chain: Link[];
  current: number;
  onPick(index: number): void;
}

/** The steps so far. Picking one shows it again, on this screen alone. */
function Strip({ chain, current, onPick }: StripProps) {
  const { nameOf } = useParty();
  const element = useRef<HTMLOListElement>(null);
  useEffect(() => element.current?.scrollTo(element.current.scrollWidth, 0), [chain.length]);
  return (
    <ol ref={element} class="strip" aria-label={t("relay-steps")}>
      {chain.map((link, index) => (
        <li key={index} class={`is-${link.kind}`}>
          <button
            type="button"
            aria-label={labelOf(link, nameOf)}
            aria-current={index === current}
            onClick={() => onPick(index)}
          >
            {link.kind === "drawing" ? (
              <Still canvas={link.canvas} label={labelOf(link, nameOf)} width={THUMBNAIL_WIDTH} />
            ) : (
              <bdi>{link.text}</bdi>
            )}
          </button>
        </li>
      ))}
    </ol>
  );
}

function Next({ isDue }: { isDue: boolean }) {
  const { view, act, mayHost, hostName } = useParty<View, Action>();
  const isReady = useSettled(view.step, LEAST_TIME_FOR_A_STEP) && isDue && mayHost;
  const next = () => isReady && act({ type: "next", step: view.step });
  useKeys((key) => key === "arrowright" && Boolean(next()));
  if (!mayHost) return <p>{t("relay-host-turns", { name: hostName })}</p>;
  const isLast = view.chain === view.chain_count;
  // `disabled` would take the focus from a host who goes on with the space bar.
  return (
    <button type="button" class="button primary" aria-disabled={!isReady} onClick={next}>
      {!view.is_whole ? t("party-next") : isLast ? t("board-finish") : t("relay-next-chain")}
      <Icon name="play" />
    </button>
  );
}
