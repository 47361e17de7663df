import "./waiting.css";
import type { ComponentChildren } from "preact";
import type { Action, View } from "../../generated/relay";
import { t } from "../../lib/i18n";
import { useParty } from "../../party/use-party";
import { useTable } from "../../room/context";
import { PlayerTag } from "../../room/people";
import { Avatar } from "../../ui/avatar";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { Runner, Scribble } from "./art";
import type { NameOf } from "./chain";

export function waitingLine(view: View, nameOf: NameOf): string {
  const { busy, done, closes_at, turn, turns } = view;
  const [only] = busy;
  if (only !== undefined && view.awaits_sleeper) return t("relay-wake", { name: nameOf(only) });
  if (closes_at !== null) return turn === turns ? t("relay-show-begins") : t("relay-passing-on");
  if (only !== undefined && busy.length === 1) return t("party-waiting-for-one", { name: nameOf(only) });
  return done.length ? t("relay-still-busy", { count: busy.length }) : t("relay-no-peeking");
}

/** For a TV, and for whoever has no task in this turn. */
export function Waiting({ clock }: { clock: ComponentChildren }) {
  const { view, table, room, nameOf } = useTable<View>();
  const seats = [...view.done, ...view.busy].sort((one, other) => one - other);
  return (
    <div class={`studio ${seats.length > 8 ? "crowded" : ""}`}>
      <header>
        <Track />
        {clock}
      </header>
      <h1>{waitingLine(view, nameOf)}</h1>
      <ul
        key={view.step}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls
        tabIndex={0}
        aria-label={t("party-done-count", { done: view.done.length, count: seats.length })}
      >
        {seats.map((seat, index) => {
          const { player = "", name = "", kind = "human" } = table.seats[seat] ?? {};
          const isDone = view.done.includes(seat);
          return (
            <li key={seat} class={isDone ? "done" : ""} style={{ "--index": index }}>
              {isDone ? <Icon name="check" label={t("party-done")} /> : <Scribble />}
              <Avatar id={player} name={name} />
              <bdi class="two-lines">{name}</bdi>
              <PlayerTag player={room.players.find(({ id }) => id === player) ?? { kind }} />
            </li>
          );
        })}
      </ul>
    </div>
  );
}

export function PassNote() {
  const { view } = useTable<View>();
  return (
    <div class="relay stack">
      <Track />
      <p class="lead">{t("relay-turn", { turn: view.turn, turns: view.turns })}</p>
    </div>
  );
}

export function PassExit({ seat }: { seat: number }) {
  const { view, act, nameOf } = useParty<View, Action>();
  return (
    <Button look="quiet" icon="skip" onClick={() => act({ type: "absent", step: view.step }, seat)}>
      {t("relay-not-here", { name: nameOf(seat) })}
    </Button>
  );
}

/** The turns as a race, with the pencil on this one. */
function Track() {
  const { turn, turns } = useTable<View>().view;
  return (
    <div class="track" style={{ "--turn": turn, "--turns": turns }} aria-hidden="true">
      <svg viewBox="0 0 130 130" aria-hidden="true">
        <Runner />
      </svg>
      <ol>
        {Array.from({ length: turns }, (_, index) => (
          <li key={index} class={index < turn ? "reached" : ""} />
        ))}
      </ol>
    </div>
  );
}
