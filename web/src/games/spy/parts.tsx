import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../lib/i18n";
import { useSettled } from "../../lib/use-settled";
import { longestWord } from "../../lib/words";
import { RollCall } from "../../party/roll-call";
import { Avatar } from "../../ui/avatar";
import { Button } from "../../ui/button";
import { Confirm } from "../../ui/sheet";
import { useSpy } from "./use-spy";

const DEAF_FOR = 600;

/** Takes no taps just after it has changed, so that the rest of a double tap does not land on it. */
export function Screen({ name, children }: { name: string; children: ComponentChildren }) {
  const { view, table } = useSpy();
  const isSettled = useSettled(table.outcome ? "over" : view.step, DEAF_FOR);
  return <div class={`screen ${name} ${isSettled ? "" : "new"}`}>{children}</div>;
}

/** For a list without buttons, which a keyboard could not otherwise scroll. */
export function Scroller({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: arrow keys scroll what has the focus
    <section class="scroller" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

/** How many letters a line must hold, for `texts` to fit on `lines` lines with their words whole. */
export function lettersPerLine(texts: string[], lines: number): number {
  return Math.max(...texts.flatMap((text) => [longestWord(text.replaceAll("-", " ")), text.length / lines]));
}

/** A player's text, in type that shrinks to suit the width that it is given. */
export function Fitted({ text, letters = lettersPerLine([text], 2) }: { text: string; letters?: number }) {
  return (
    <span class="fitted" style={{ "--letters": letters }}>
      <bdi>{text}</bdi>
    </span>
  );
}

export function Face({ seat }: { seat: number }) {
  const { player = "", name = "" } = useSpy().table.seats[seat] ?? {};
  return <Avatar id={player} name={name} />;
}

export function Progress() {
  const { suspects, waiting } = useSpy().view;
  return <RollCall done={suspects.filter((seat) => !waiting.includes(seat))} waiting={waiting} />;
}

/** The host's way to cut a phase short. */
export function MoveOn({ title, note, iconOnly }: { title: string; note: string; iconOnly?: boolean }) {
  const { view, act, mayHost } = useSpy();
  const [isAsking, setIsAsking] = useState(false);
  if (!mayHost) return null;
  return (
    <>
      <Button icon="skip" label={iconOnly ? title : undefined} onClick={() => setIsAsking(true)}>
        {!iconOnly && title}
      </Button>
      {isAsking && (
        <Confirm
          title={title}
          text={note}
          onConfirm={() => act({ type: "next", step: view.step })}
          onClose={() => setIsAsking(false)}
        />
      )}
    </>
  );
}

/** Sends one action however often it is tapped, unless that is refused. */
export function Commit(props: { disabled?: boolean; send(): Promise<boolean>; children: ComponentChildren }) {
  const [isSent, setIsSent] = useState(false);
  const send = async () => {
    setIsSent(true);
    setIsSent(await props.send());
  };
  return (
    <Button look="primary" disabled={props.disabled || isSent} onClick={send}>
      {props.children}
    </Button>
  );
}

export function Places() {
  const { view } = useSpy();
  return (
    <Scroller label={t("spy-places")}>
      <ul class="slips">
        {view.places.map((place) => (
          <li key={place} class="slip">
            <Fitted text={place} />
          </li>
        ))}
      </ul>
    </Scroller>
  );
}
