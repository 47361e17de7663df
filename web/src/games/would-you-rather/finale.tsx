import "./finale.css";
import type { ComponentChildren } from "preact";
import type { Split } from "../../generated/would-you-rather";
import { t } from "../../lib/i18n";
import { standings } from "../../room/standings";
import { Verdict } from "../../room/verdict";
import { Avatar } from "../../ui/avatar";
import { Confetti } from "../../ui/confetti";
import { Guard } from "../../ui/guard";
import { Icon } from "../../ui/icon";
import { Mascot, Pair } from "./art";
import { extremesOf, majorityOf, marginOf, placeOf, SIDES } from "./sides";
import { useGame } from "./use-game";
import { usePaging } from "./use-paging";

/** More winners than this make too long a headline. */
const MOST_WINNERS = 3;

export function Finale() {
  const { view, table } = useGame();
  const { winners = [], stopped = false } = table.outcome ?? {};
  const hasNoWinner = !winners.length && !stopped;
  const allAgreed = view.splits.every((split) => marginOf(split) === 1);
  const ending = allAgreed ? t("would-you-rather-end-agreed") : t("would-you-rather-end");
  const shared =
    winners.length > MOST_WINNERS ? t("would-you-rather-many-win", { count: winners.length }) : undefined;
  const { closest, widest } = extremesOf(view.splits);
  return (
    <div class="finale">
      <div class="outcome">
        {!view.guess_majority && <Pair mood="glad" />}
        <Guard>
          <Verdict headline={hasNoWinner ? ending : shared} />
        </Guard>
        {view.guess_majority && <Ranking />}
      </div>
      {view.splits.length > 0 && (
        <Pages class="recap" label={t("would-you-rather-recap")}>
          <h2>{t("would-you-rather-recap")}</h2>
          {closest && <SplitCard split={closest} award={t("would-you-rather-closest")} />}
          {widest && <SplitCard split={widest} award={t("would-you-rather-widest")} />}
          {view.splits.map(
            (split, round) =>
              split !== closest && split !== widest && <SplitCard key={round} split={split} />,
          )}
        </Pages>
      )}
      {hasNoWinner && <Confetti />}
    </div>
  );
}

function Pages(props: { class: string; label: string; children: ComponentChildren }) {
  const ref = usePaging(useGame().isWatcher);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section ref={ref} class={`pages ${props.class}`} aria-label={props.label} tabIndex={0}>
      {props.children}
    </section>
  );
}

function Ranking() {
  const { view, table } = useGame();
  return (
    <Pages class="card ranking" label={t("scores")}>
      <ol>
        {standings(table.seats, view.scores).map(({ seat, player, name, place, score }) => (
          <li key={seat} class={seat === view.seat ? "own" : ""}>
            <b class="place">
              {table.outcome?.winners.includes(seat) ? <Icon name="crown" label="1" /> : place}
            </b>
            <Avatar id={player} name={name} />
            <bdi class="grow">{name}</bdi>
            <b>{t("points", { points: score })}</b>
          </li>
        ))}
      </ol>
    </Pages>
  );
}

function SplitCard({ split, award }: { split: Split; award?: string }) {
  const majority = majorityOf(split);
  return (
    <article class={`card split ${award ? "awarded" : ""}`}>
      {award && <h3>{award}</h3>}
      {SIDES.map((side) => (
        <p key={side} class={`share ${side}`} style={{ "--share": `${split.percent[placeOf(side)]}%` }}>
          <Mascot side={side} mood={!majority ? "stunned" : majority === side ? "glad" : "glum"} />
          <bdi class="grow">{split.question[side]}</bdi>
          <b>{t("would-you-rather-percent", { percent: split.percent[placeOf(side)] })}</b>
        </p>
      ))}
    </article>
  );
}
