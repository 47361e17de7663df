import "./board.css";
import { BoardFrame } from "../../board/frame";
import { Stat } from "../../board/sides";
import { useSteering } from "../../board/use-steering";
import { useTurn } from "../../board/use-turn";
import type { Action, View } from "../../generated/dungeon";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { useChange } from "../../lib/use-change";
import { useTable } from "../../room/context";
import { Coin, Figure, Flame, Heart } from "./art";
import { Choices, mayDrink, Tale } from "./controls";
import { FloorMap } from "./map";
import { happened, headlineOf, newsOf, statusOf } from "./story";
import { waysFrom } from "./ways";

/** Health or light at or under this is shown as an alarm. */
const LOW = 2;

export function Board() {
  const { view } = useTable<View>();
  const { move } = useTurn<Action>(view.ending ? null : 0);
  const { hero, fight } = view;
  const ways = waysFrom(hero.cell);
  const isOpen = (cell: number) => (fight ? cell === fight.cell : view.squares[cell]?.thing !== "wall");
  const open = view.playing && !view.ending ? ways.filter(([, cell]) => isOpen(cell)) : [];

  /** In a fight, going at the monster is an attack. */
  const go = (way?: (typeof ways)[number]) =>
    way && move(fight ? { type: "attack" } : { type: "move", direction: way[0] });
  // A held key would run into danger that has only just come into sight.
  useSteering((wanted, isRepeat) => isRepeat || go(open.find(([direction]) => direction === wanted)), {
    f: () => fight && move({ type: "flee" }),
    p: () => mayDrink(view) && move({ type: "drink" }),
  });
  useChange(view.turn, () => play(soundOf(view)));

  const top = (
    <>
      <Stat label={t("dungeon-health")}>
        <Figure class={hero.health <= LOW && !view.ending ? "low" : ""}>
          <Heart />
        </Figure>
        {hero.health}
        <small>/{hero.max_health}</small>
      </Stat>
      <Stat label={t("dungeon-torch")}>
        <Figure class={hero.torch <= LOW && !view.ending ? "low" : ""}>
          <Flame />
        </Figure>
        {hero.torch}
      </Stat>
      <Stat label={t("dungeon-gold")}>
        <Figure>
          <Coin />
        </Figure>
        {hero.gold}
        <small>/{view.hoard}</small>
      </Stat>
      {view.floors > 1 ? (
        <Stat label={t("dungeon-floor")}>
          {view.depth}
          <small>/{view.floors}</small>
        </Stat>
      ) : (
        <Stat label={t("dungeon-explored")}>{t("dungeon-percent", { percent: view.explored })}</Stat>
      )}
    </>
  );
  const controls = (
    <>
      <Tale view={view} />
      {view.playing && <Choices view={view} move={move} />}
    </>
  );
  return (
    <BoardFrame
      name="dungeon"
      top={top}
      status={statusOf(view)}
      news={newsOf(view)}
      controls={controls}
      headline={headlineOf(view)}
    >
      <FloorMap
        view={view}
        open={open.map(([, cell]) => cell)}
        onPick={(picked) => go(open.find(([, cell]) => cell === picked))}
      />
    </BoardFrame>
  );
}

function soundOf(view: View): Parameters<typeof play>[0] {
  if (happened(view, "beat") || happened(view, "found")) return "youScored";
  if (happened(view, "hurt") || happened(view, "stumbled") || happened(view, "met")) return "hit";
  if (happened(view, "drank") || happened(view, "descended")) return "yourTurn";
  return view.squares[view.hero.cell]?.warning ? "tick" : "move";
}
