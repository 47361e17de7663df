import "./menu.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../lib/i18n";
import { COIN } from "../art/land";
import { TowerPicture } from "../art/portrait";
import { Picture } from "../art/shapes";
import { STAR, TOWERS } from "../art/towers";
import { towerName } from "../names";
import { canUpgrade, type Input, type State, towerOn } from "../rules/game";
import { type Role, refund, upgradePrice } from "../rules/towers";

/** Kept between the menu and its tile, and the edges. */
const MARGIN = 6;

interface Deal {
  input: Input;
  /** The key that takes it. */
  letter: string;
  picture: ComponentChildren;
  name: string;
  note: string;
  /** Negative where it pays. */
  price: number;
  role?: Role;
}

/** What can be done on a plot. */
export function dealsOn(state: State, tile: number): Deal[] {
  const { settings } = state;
  const tower = towerOn(state, tile);
  if (!tower)
    return state.offers.map((offer, place) => ({
      input: { type: "build", tile, offer: place },
      letter: `${place + 1}`,
      picture: <TowerPicture art={TOWERS[settings.theme][offer.role]} />,
      name: towerName(settings, offer),
      note: t("tower-defense-role", { role: offer.role }),
      price: offer.price,
      role: offer.role,
    }));
  const upgrade: Deal = {
    input: { type: "upgrade", tile },
    letter: "U",
    picture: <Picture of={STAR} size={28} />,
    name: t("tower-defense-upgrade"),
    note: t("tower-defense-upgrade-note"),
    price: upgradePrice(tower),
  };
  const sell: Deal = {
    input: { type: "sell", tile },
    letter: "X",
    picture: <TowerPicture art={TOWERS[settings.theme][tower.offer.role]} />,
    name: t("tower-defense-sell"),
    note: towerName(settings, tower.offer),
    price: -refund(tower),
  };
  return canUpgrade(state, tower) ? [upgrade, sell] : [sell];
}

interface MenuProps {
  state: State;
  tile: number;
  anchor?: Element;
  onChoose(input: Input): void;
  /** The player looks at this kind of tower. */
  onConsider(role?: Role): void;
}

export function Menu({ state, tile, anchor, onChoose, onConsider }: MenuProps) {
  const menu = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    if (menu.current && anchor) placeBeside(menu.current, anchor);
  });
  useLayoutEffect(() => menu.current?.focus({ preventScroll: true }), []);
  return (
    <fieldset ref={menu} class="menu" tabIndex={-1} aria-label={anchor?.getAttribute("aria-label") ?? ""}>
      {dealsOn(state, tile).map(({ input, letter, picture, name, note, price, role }) => (
        <button
          key={letter}
          type="button"
          class="button"
          disabled={price > state.coins}
          aria-keyshortcuts={letter}
          onClick={() => onChoose(input)}
          onPointerEnter={() => onConsider(role)}
          onFocus={() => onConsider(role)}
        >
          <kbd>{letter}</kbd>
          {picture}
          <b class="two-lines" dir="auto">
            {name}
          </b>
          <small>{note}</small>
          <span class="price">
            <Picture of={COIN} size={28} />
            {price > 0 ? price : `+${-price}`}
          </span>
        </button>
      ))}
    </fieldset>
  );
}

/** Above or below its tile, or failing that to one side, and never over it. */
function placeBeside(menu: HTMLElement, anchor: Element): void {
  const room = (menu.offsetParent ?? menu).getBoundingClientRect();
  const tile = anchor.getBoundingClientRect();
  const across = spansOf(tile.x - room.x, tile.width, menu.offsetWidth, room.width);
  const down = spansOf(tile.y - room.y, tile.height, menu.offsetHeight, room.height);
  const [left, top] = down.fits || !across.fits ? [across.level, down.beside] : [across.beside, down.level];
  Object.assign(menu.style, { left: `${left}px`, top: `${top}px` });
}

/** Along one axis: where the menu starts when level with the tile, and when on its roomier side. */
function spansOf(start: number, tile: number, size: number, room: number) {
  const inside = (at: number) => Math.max(MARGIN, Math.min(at, room - size - MARGIN));
  const beside = start + tile / 2 > room / 2 ? start - size - MARGIN : start + tile + MARGIN;
  return {
    level: inside(start + (tile - size) / 2),
    beside: inside(beside),
    fits: inside(beside) === beside,
  };
}
