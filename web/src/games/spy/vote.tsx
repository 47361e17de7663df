import "./line-up.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { play } from "../../lib/sound";
import { colorOfPlayer } from "../../ui/avatar";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { Portrait, Suspect } from "./art";
import { Commit, Fitted, MoveOn, Progress, Screen } from "./parts";
import { othersOf, useSpy } from "./use-spy";
import { fateOf } from "./words";

export function Vote() {
  const { view } = useSpy();
  const [isChanging, setIsChanging] = useState(false);
  const hasVoted = view.vote !== null;
  if (view.seat !== null && (!hasVoted || isChanging)) return <Ballot onCast={() => setIsChanging(false)} />;
  return (
    <Screen name="lone">
      <div class="middle">
        <Portrait mood="unknown" />
        <h1>{hasVoted ? t("spy-voted") : t("spy-who")}</h1>
        <p class="aside">{t("spy-vote-note")}</p>
        <Progress />
      </div>
      <footer class="buttons">
        {hasVoted && <Button onClick={() => setIsChanging(true)}>{t("spy-change-vote")}</Button>}
        <MoveOn title={t("spy-close-vote")} note={t("spy-close-vote-note")} />
      </footer>
    </Screen>
  );
}

/** Rows of even length, on an upright screen and on a wide one. */
function columnsFor(suspects: number) {
  const evenly = (most: number) => Math.ceil(suspects / Math.ceil(suspects / most));
  return { "--upright": evenly(suspects > 4 ? 3 : 2), "--wide": evenly(6) };
}

function Ballot({ onCast }: { onCast(): void }) {
  const { view, table, act, nameOf, isShared } = useSpy();
  const [picked, setPicked] = useState(view.vote);
  const others = othersOf(view);
  const chosen = others.find((seat) => seat === picked);
  const cast = async () => {
    const isCast = chosen !== undefined && (await act({ type: "vote", seat: chosen }));
    if (isCast) onCast();
    return isCast;
  };
  return (
    <Screen name="picker ballot">
      <header class="row">
        <div class="grow">
          <h1>{t("spy-who")}</h1>
          <p class="aside">{t("spy-ballot-note", { name: nameOf(view.seat) })}</p>
        </div>
        {/* A shared device never gets to the waiting screen while one of its players is missing. */}
        {isShared && <MoveOn iconOnly title={t("spy-close-vote")} note={t("spy-close-vote-note")} />}
      </header>
      <div class="scroller line-up" style={columnsFor(others.length)}>
        {others.map((seat) => (
          <Option
            key={seat}
            isChosen={seat === chosen}
            isCrossed={view.crossed_suspects.includes(seat)}
            onChoose={() => setPicked(seat)}
          >
            <Suspect
              seat={seat}
              color={colorOfPlayer(table.seats[seat]?.player ?? "")}
              isAccused={seat === chosen}
            />
            <Fitted text={nameOf(seat)} />
          </Option>
        ))}
      </div>
      <footer class="buttons">
        <Commit disabled={chosen === undefined} send={cast}>
          {chosen === undefined ? t("spy-pick-suspect") : t("spy-vote-for", { name: nameOf(chosen) })}
        </Commit>
      </footer>
    </Screen>
  );
}

/** The unmasked spy's one try at the place. */
export function Guess() {
  const { view, act } = useSpy();
  const [chosen, setChosen] = useState(-1);
  const text = view.places[chosen];
  return (
    <Screen name="picker">
      <header class="row">
        <Portrait mood={fateOf(view)} />
        <div class="grow">
          <h1>{t("spy-where")}</h1>
          {/* The last to vote still holds a shared device, so no pass screen has told them their fate. */}
          <p class="aside">
            {t("spy-fate", { fate: fateOf(view) })} {t("spy-where-note")}
          </p>
        </div>
      </header>
      <div class="scroller slips">
        {view.places.map((name, place) => (
          <Option
            key={name}
            isChosen={place === chosen}
            isCrossed={view.crossed_places.includes(place)}
            onChoose={() => setChosen(place)}
          >
            <Fitted text={name} />
          </Option>
        ))}
      </div>
      <footer class="buttons">
        <Commit disabled={!text} send={() => act({ type: "guess", place: chosen })}>
          {text ? t("spy-guess-this", { place: text }) : t("spy-pick-place")}
        </Commit>
      </footer>
    </Screen>
  );
}

interface OptionProps {
  isChosen: boolean;
  /** In the player's own notes. It can still be chosen. */
  isCrossed: boolean;
  onChoose(): void;
  children: ComponentChildren;
}

function Option({ isChosen, isCrossed, onChoose, children }: OptionProps) {
  const choose = () => {
    play("move");
    onChoose();
  };
  const look = isChosen ? "chosen" : isCrossed ? "crossed" : "";
  return (
    <button type="button" class={`slip ${look}`} aria-pressed={isChosen} onClick={choose}>
      {children}
      {isChosen && <Icon name="check" />}
    </button>
  );
}
