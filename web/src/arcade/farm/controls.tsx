import "./controls.css";
import { t } from "../../lib/i18n";
import { Icon } from "../../ui/icon";
import { PauseButton } from "../kit/shell";
import { basketPrice, CROPS, type Farm, type Goal, obstacleTo, SEEDS } from "./farm";
import { Pointer } from "./field";
import { Produce } from "./plants";
import type { Input } from "./rules";
import { Basket, Coin, Moon, Sprite, Sun } from "./sprites";

const coin = (
  <Sprite class="coin">
    <Coin />
  </Sprite>
);

interface Props {
  farm: Farm;
  goal?: Goal;
  /** What the guide suggests, and what its hand points at. */
  advised?: unknown;
  pointsAt?: unknown;
  send(input: Input, at: number): void;
}

/** `counted` runs behind the farm's coins while some are still in the air. */
export function Status({ farm, goal, counted }: { farm: Farm; goal?: Goal; counted: number }) {
  const share = goal ? Math.min(100, (100 * counted) / goal.coins) : 0;
  return (
    <div class="status">
      <p class="pill purse" style={{ "--share": `${share}%` }}>
        {coin}
        <span class="unseen">{t("farm-coins", { coins: farm.coins })}</span>
        <b aria-hidden="true">{counted}</b>
        {goal && <small>/ {goal.coins}</small>}
      </p>
      <p class="pill day">
        <Sprite>
          <Sun />
        </Sprite>
        <b>{t("farm-day", { day: farm.day })}</b>
        {goal && <small>/ {goal.days}</small>}
      </p>
      <PauseButton />
    </div>
  );
}

export function SeedBar({ farm, goal, pointsAt, send }: Props) {
  return (
    <div class="seeds">
      {SEEDS.map((seed, place) => {
        const [{ cost, days, price }, crop] = [CROPS[seed], t("farm-crop", { crop: seed })];
        const obstacle = obstacleTo(seed, farm, goal);
        return (
          <button
            key={seed}
            type="button"
            class={`button ${obstacle ?? ""}`}
            aria-pressed={farm.seed === seed}
            aria-label={t("farm-seed", { crop, cost, days, price })}
            onClick={({ timeStamp }) => send({ type: "choose", seed }, timeStamp)}
          >
            <Sprite class="packet">
              <Produce crop={seed} />
            </Sprite>
            <b>{crop}</b>
            <span class="deal">
              {coin}
              {cost}
              <Icon name="send" />
              {price}
            </span>
            <small>{t("farm-days", { days })}</small>
            {farm.seed === seed && <Icon name="check" />}
            <kbd>{place + 1}</kbd>
            {pointsAt === seed && <Pointer />}
          </button>
        );
      })}
    </div>
  );
}

export function Chores({ farm, goal, advised, pointsAt, send }: Props) {
  const coins = basketPrice(farm);
  const bedtime = farm.day === goal?.days ? t("farm-end-season") : t("farm-sleep");
  const picked = SEEDS.flatMap((crop) => Array.from({ length: farm.basket[crop] }, () => crop));
  // One of each kind, and then more of what there is.
  const onTop = [...new Set(picked), ...picked.filter((crop, at) => picked[at - 1] === crop)].slice(0, 3);
  return (
    <div class="chores">
      <button
        type="button"
        class={`button sell ${advised === "sell" ? "advised" : ""}`}
        aria-label={t("farm-sell-basket", { count: picked.length, coins })}
        onClick={({ timeStamp }) => send({ type: "sell" }, timeStamp)}
      >
        <Sprite class="basket">
          <Basket>
            {onTop.map((crop, place) => (
              <g
                key={place}
                transform={`translate(${[0, -14, 14][place]} ${place ? -4 : -9}) scale(.55)`}
                stroke-width="4"
              >
                <Produce crop={crop} />
              </g>
            ))}
          </Basket>
        </Sprite>
        <span>
          <b>{t("farm-sell")}</b>
          <span class="deal">
            {coin}
            {coins}
          </span>
        </span>
        <kbd>S</kbd>
        {pointsAt === "sell" && <Pointer />}
      </button>
      <button
        type="button"
        class={`button sleep ${advised === "sleep" ? "advised" : ""}`}
        aria-label={bedtime}
        onClick={({ timeStamp }) => send({ type: "sleep" }, timeStamp)}
      >
        <Sprite>
          <Moon />
        </Sprite>
        <b>{bedtime}</b>
        <kbd>N</kbd>
        {pointsAt === "sleep" && <Pointer />}
      </button>
    </div>
  );
}
