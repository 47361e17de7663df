import type { Action, View } from "../../generated/dungeon";
import { t } from "../../lib/i18n";
import { Figure, THINGS } from "./art";
import { foeOf, happened, isAtDoor, taleOf } from "./story";

/** Each face's pips, as places in a 3x3 grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const mayDrink = ({ hero }: View) => hero.potions > 0 && hero.health < hero.max_health;

/** The last roll, what it led to, and the hero's gear. */
export function Tale({ view }: { view: View }) {
  const roll = (happened(view, "struck") ?? happened(view, "fled"))?.roll;
  return (
    <div class="card row tale">
      {roll && (
        <Figure key={view.turn} class="die">
          <g>
            <rect x="6" y="6" width="88" height="88" rx="20" fill="#fff" stroke-width="6" />
            {PIPS[roll - 1]?.map((pip) => (
              <path
                key={pip}
                d={`M${28 + 22 * (pip % 3)} ${28 + 22 * Math.floor(pip / 3)}h.1`}
                stroke-width="16"
              />
            ))}
          </g>
        </Figure>
      )}
      <p class="grow">{taleOf(view)}</p>
    </div>
  );
}

export function Choices({ view, move }: { view: View; move(action: Action): void }) {
  const { hero } = view;
  const foe = foeOf(view);
  const choice = (type: Exclude<Action["type"], "move">, name: string, note: string) => (
    <button
      key={type}
      type="button"
      class={`button choice-of ${type === "attack" || type === "descend" ? "primary" : ""}`}
      disabled={type === "drink" && !mayDrink(view)}
      onClick={() => move({ type })}
    >
      {name} <small>{note}</small>
    </button>
  );
  const winningRoll = foe ? Math.min(Math.max(foe.health - hero.sword, 1), 7) : 0;
  const isChoosingDoor = !foe && isAtDoor(view);
  return (
    <div class="choices-row">
      {foe && choice("attack", t("dungeon-attack"), t("dungeon-attack-note", { roll: winningRoll }))}
      {foe && choice("flee", t("dungeon-flee"), t("dungeon-flee-note"))}
      {isChoosingDoor && choice("descend", t("dungeon-descend"), t("dungeon-descend-note"))}
      {isChoosingDoor && choice("leave", t("dungeon-leave"), t("dungeon-leave-note", { gold: hero.gold }))}
      {!foe && !isChoosingDoor && view.difficulty !== "hard" && (
        <>
          <Gear thing="sword" name={t("dungeon-sword")} bonus={hero.sword} />
          <Gear thing="shield" name={t("dungeon-shield")} bonus={hero.shield} />
        </>
      )}
      {choice("drink", t("dungeon-drink"), t("dungeon-drink-note", { potions: hero.potions }))}
    </div>
  );
}

function Gear({ thing, name, bonus }: { thing: "sword" | "shield"; name: string; bonus: number }) {
  const Picture = THINGS[thing];
  return (
    <p class={`row gear ${bonus ? "owned" : ""}`}>
      <Figure>
        <Picture />
      </Figure>
      <span>
        <small>{name}</small> +{bonus}
      </span>
    </p>
  );
}
