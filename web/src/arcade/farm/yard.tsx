import "./yard.css";
import { useMemo, useReducer, useRef } from "preact/hooks";
import { t } from "../../lib/i18n";
import { wantsStillness } from "../../lib/motion";
import { announce } from "../../ui/toast";
import { Effects } from "../kit/effects";
import { useKeyCodes, useLoop } from "../kit/play";
import { useSurface } from "../kit/surface";
import { Chores, SeedBar, Status } from "./controls";
import { type Farm, type Goal, jobOf, newcomersOf, SEEDS } from "./farm";
import { FLIGHT, show } from "./feedback";
import { Field } from "./field";
import { adviceFor } from "./guide";
import { begin, type Input, type News, rules, type State } from "./rules";
import { Scenery } from "./scenery";
import { sound } from "./sounds";
import { Moon, Sprite, Stars } from "./sprites";

/** Milliseconds that the longest of the kit's effects lasts. */
const AFTERGLOW = 1000;
const COUNTING = 500;
const REMARK = 2600;

const KEYS: Record<string, Input> = {
  KeyS: { type: "sell" },
  KeyN: { type: "sleep" },
  ...Object.fromEntries(SEEDS.map((seed, place) => [`Digit${place + 1}`, { type: "choose", seed }])),
};

/** What takes the guide's place for a moment. */
function remarkOn(news: News): string | undefined {
  if (news.type === "sold") return news.newcomer && t("farm-newcomer", { who: news.newcomer });
  return ["dear", "late", "empty"].includes(news.type) ? t("farm-refusal", { why: news.type }) : undefined;
}

function say(news: News, { day, coins, plots, seed }: Farm): void {
  const ripe = plots.filter((plot) => jobOf(plot) === "harvest").length;
  if (news.type === "sold") announce(t("farm-sold", { gain: news.coins, coins }));
  if (news.type === "dawn") announce(t("farm-morning", { day, ripe }));
  if (news.type === "choose") announce(t("farm-crop", { crop: seed }));
}

interface Props {
  farm: Farm;
  goal?: Goal;
  /** Shown for as long as the farm is not being saved. */
  warning?: string;
  onAction(state: State): void;
  onEnd(state: State): void;
}

/** The farm in play. The page holds the scene, and a canvas above it the crumbs and drops. */
export function Yard({ farm: first, goal, warning, onAction, onEnd }: Props) {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const yard = useRef<HTMLDivElement>(null);
  const surface = useSurface();
  const effects = useMemo(() => new Effects(), []);
  const scene = useRef({
    remark: "",
    remarkLeft: 0,
    glow: 0,
    hasSun: true,
    sale: { coins: 0, left: 0 },
  }).current;

  const hear = (news: News, state: State) => {
    if (news.type === "end") return onEnd(state);
    if (yard.current) show(news, yard.current, effects);
    sound(
      news.type,
      SEEDS.reduce((sum, crop) => sum + state.farm.basket[crop], 0),
    );
    say(news, state.farm);
    scene.remark = remarkOn(news) ?? "";
    scene.remarkLeft = scene.remark ? REMARK : 0;
    scene.glow = AFTERGLOW;
    if (news.type === "sold" && !wantsStillness())
      scene.sale = { coins: news.coins, left: FLIGHT + COUNTING };
  };
  const loop = useLoop(
    rules,
    () => begin(first, goal),
    (state, { elapsed }) => {
      const news = state.news.splice(0);
      if (news.length) onAction(state);
      for (const one of news) hear(one, state);
      const isRemarkOver = scene.remark && scene.remarkLeft <= 0;
      if (isRemarkOver) scene.remark = "";
      scene.remarkLeft -= elapsed;
      if (news.length || isRemarkOver || scene.sale.left || scene.hasSun !== !state.night) redraw();
      scene.sale.left = Math.max(0, scene.sale.left - elapsed);
      scene.hasSun = !state.night;
      // A farm at rest costs no drawing.
      if (scene.glow <= 0 || !yard.current) return;
      scene.glow -= elapsed;
      const pen = surface.begin(yard.current.clientWidth, yard.current.clientHeight);
      if (pen) effects.draw(pen, elapsed);
    },
  );
  const send = (input: Input, at: number) => loop.send(input, at);
  useKeyCodes((code, isDown, at) => {
    const input = KEYS[code];
    if (input && isDown) send(input, at);
    return !!input;
  });

  const { evening, night, outcome } = loop.state;
  const farm = evening ?? loop.state.farm;
  const { step, target } = adviceFor(farm, goal);
  const advised = outcome ? undefined : target;
  // The hand leaves once the player has been through the whole round.
  const controls = { farm, goal, send, advised, pointsAt: farm.earned || evening ? undefined : advised };
  const inTheAir = Math.round(scene.sale.coins * Math.min(1, scene.sale.left / COUNTING));
  return (
    <div ref={yard} class={`yard ${evening ? "is-dark" : outcome === "lost" ? "is-dusk" : ""}`}>
      <div class="sky">
        <Scenery newcomers={newcomersOf(farm)} />
        <Status farm={farm} goal={goal} counted={Math.max(0, farm.coins - inTheAir)} />
      </div>
      <p class="guide" aria-live="polite">
        <span>{outcome ? t("farm-outcome", { outcome }) : scene.remark || t("farm-advice", { step })}</span>
        {warning && <small>{warning}</small>}
      </p>
      <Field
        plots={farm.plots}
        pointsAt={controls.pointsAt}
        onWork={(plot, job, at) => send({ type: "work", plot, job }, at)}
      />
      <SeedBar {...controls} />
      <Chores {...controls} />
      <div class="nightfall">
        <Sprite>
          <Stars />
          <Moon />
        </Sprite>
      </div>
      {night > 0 && !evening && (
        <div class="daybreak" aria-hidden="true">
          <b>{t("farm-day", { day: farm.day })}</b>
        </div>
      )}
      <div class="air">
        <canvas ref={surface.ref} />
      </div>
    </div>
  );
}
