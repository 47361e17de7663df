import "./harvest.css";
import { t } from "../../lib/i18n";
import { type Farm, type Goal, newcomersOf, SEEDS } from "./farm";
import { Produce } from "./plants";
import { Homestead } from "./scenery";
import { Basket, Coin, Sun } from "./sprites";

const BASKETS = 5;

/** The end of a season: the yard as it has grown, and a basket filled for each fifth of the goal. */
export function Harvest({ farm, goal, best }: { farm: Farm; goal: Goal; best?: number }) {
  const share = Math.min(1, farm.coins / goal.coins);
  const isWon = share === 1;
  return (
    <div class={`farm-harvest stack ${isWon ? "" : "short"}`}>
      <svg class="cover" viewBox="-170 -84 340 150" aria-hidden="true">
        <g stroke-width="3">
          <g transform={`translate(-120 ${isWon ? -54 : -20}) scale(.8)`}>
            <Sun />
          </g>
          <path d="M-600-14h430q90-22 170-6t170 0h430v100H-600z" fill="#9bdc7c" />
          <Homestead newcomers={newcomersOf(farm)} />
          {Array.from({ length: BASKETS }, (_, basket) => (
            <g key={basket} transform={`translate(${(basket - 2) * 64} 34) scale(.85)`}>
              <Basket>
                {basket < Math.floor(share * BASKETS) && (
                  <g transform="translate(0 -10) scale(.85)">
                    <g class="picked" style={{ animationDelay: `${0.3 + basket * 0.15}s` }}>
                      <Produce crop={SEEDS[basket % SEEDS.length] ?? "turnip"} />
                    </g>
                  </g>
                )}
              </Basket>
            </g>
          ))}
        </g>
      </svg>
      <div class="takings" style={{ "--share": share }} aria-hidden="true">
        <svg viewBox="-32 -32 64 64" aria-hidden="true">
          <Coin />
        </svg>
      </div>
      <p class="lead">{t("farm-result", { day: farm.day, coins: farm.coins, goal: goal.coins })}</p>
      {best && <p>{t("farm-best", { day: best })}</p>}
      {!isWon && <p class="tip">{t("farm-tip")}</p>}
    </div>
  );
}
