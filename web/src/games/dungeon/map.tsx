import "./map.css";
import "./marks.css";
import "./motion.css";
import { type Cell, Cells, placeOf } from "../../board/cells";
import type { Sight, View } from "../../generated/dungeon";
import { t } from "../../lib/i18n";
import { Figure, Heart, Hero, MONSTERS, THINGS, Tomb } from "./art";
import { describe, happened } from "./story";
import { SIDE } from "./ways";

interface MapProps {
  view: View;
  /** The cells that a tap leads to. */
  open: number[];
  onPick(cell: number): void;
}

export function FloorMap({ view, open, onPick }: MapProps) {
  const { hero } = view;
  const cells = view.squares.map(
    (sight, cell): Cell => ({
      label: cell === hero.cell ? `${t("dungeon-you")}, ${describe(sight)}` : describe(sight),
      enabled: open.includes(cell),
      class: [
        sight ? "seen" : "fog",
        sight?.visited && "visited",
        sight?.risky && "risky",
        cell === view.fight?.cell && "fought",
      ]
        .filter(Boolean)
        .join(" "),
      content: sight && <Contents view={view} sight={sight} cell={cell} />,
    }),
  );
  const { row, column } = placeOf(hero.cell, SIDE);
  const foe = happened(view, "struck")?.cell ?? happened(view, "hurt")?.cell ?? hero.cell;
  const style = {
    "--row": row,
    "--column": column,
    "--x": placeOf(foe, SIDE).column - column,
    "--y": placeOf(foe, SIDE).row - row,
    "--light": view.ending ? 12 : Math.min(hero.torch, 8),
  };
  return (
    <div key={view.depth} class="map" style={style}>
      <Cells columns={SIDE} cells={cells} onPick={onPick} />
      <div class="gloom" />
      <HeroToken view={view} />
    </div>
  );
}

function Contents({ view, sight, cell }: { view: View; sight: Sight; cell: number }) {
  const { thing, monster, risky, warning } = sight;
  const [struck, beat, hurt] = [happened(view, "struck"), happened(view, "beat"), happened(view, "hurt")];
  const isStruck = struck?.cell === cell;
  const species = monster?.species ?? (isStruck ? beat?.species : undefined);
  const [Thing, Monster] = [THINGS[thing], species && MONSTERS[species]];
  const motion = `${isStruck ? "struck" : ""} ${hurt?.cell === cell ? "striking" : ""}`;
  return (
    <>
      <Figure class={`${thing} ${monster && thing !== "door" ? "guarded" : ""}`}>
        <Thing />
      </Figure>
      {species && Monster && (
        <Figure key={motion.trim() && view.turn} class={`monster ${monster ? motion : "beaten"}`}>
          <g>
            <title>{t("dungeon-species", { species })}</title>
            <Monster />
          </g>
        </Figure>
      )}
      {!!monster?.health && (
        <span class="chip vigour">
          <Figure>
            <Heart />
          </Figure>
          {monster.health}
        </span>
      )}
      {view.fight?.cell === cell && (
        <span key={`blow ${view.turn}`} class="chip blow">
          {view.fight.blow}
        </span>
      )}
      {risky && <span class={thing === "floor" ? "sign" : "chip doubt"}>?</span>}
      {warning > 0 && cell !== view.hero.cell && <span class="sign warning">{warning}</span>}
      {isStruck && (
        <span key={`damage ${view.turn}`} class="float harm">
          −{struck.damage}
        </span>
      )}
    </>
  );
}

function HeroToken({ view }: { view: View }) {
  const { hero, ending, turn } = view;
  const isDead = hero.health === 0;
  const damage = happened(view, "hurt")?.damage ?? (happened(view, "stumbled") ? 1 : undefined);
  const [found, healed] = [happened(view, "found"), happened(view, "drank")?.healed];
  const gold = found?.gold || happened(view, "beat")?.gold;
  const Found = found && THINGS[found.thing];
  const warning = view.squares[hero.cell]?.warning ?? 0;
  const motion = `${view.last[0]?.type ?? ""} ${damage ? "hurt" : ""} ${ending ?? ""}`;
  return (
    <div class="hero" aria-hidden="true">
      <div key={turn}>
        <Figure class={`body ${motion}`}>
          {isDead ? <Tomb /> : <Hero lit={hero.torch > 0} sword={hero.sword > 0} shield={hero.shield > 0} />}
        </Figure>
        {warning > 0 && <span class="chip doubt">{warning}</span>}
        {Found && (
          <Figure class="float prize">
            <Found />
          </Figure>
        )}
        {!!gold && <span class="float gold">+{gold}</span>}
        {healed && <span class="float healed">+{healed}</span>}
        {!!damage && <span class="float harm late">−{damage}</span>}
      </div>
    </div>
  );
}
