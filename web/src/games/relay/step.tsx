import "./step.css";
import type { ComponentChildren } from "preact";
import type { Link } from "../../generated/relay";
import { longestWord } from "../../lib/words";
import { useTable } from "../../room/context";
import { Avatar } from "../../ui/avatar";
import { bylineOf, labelOf } from "./chain";
import { Redraw, Still } from "./drawing";

const STILL_WIDTH = 640;

interface StepProps {
  link: Link;
  class?: string;
  /** A drawing then draws itself. */
  isNew?: boolean;
  children?: ComponentChildren;
}

/** One step of a chain under its maker's name: a sticky note, a page or a speech bubble. */
export function Step({ link, class: role = "", isNew, children }: StepProps) {
  const { table, nameOf } = useTable();
  const label = labelOf(link, nameOf);
  const maker = link.kind === "word" ? undefined : table.seats[link.seat];
  return (
    <figure class={`step is-${link.kind} ${role}`}>
      <figcaption>
        {maker && <Avatar id={maker.player} name={maker.name} />}
        <span class="two-lines">{bylineOf(link, nameOf)}</span>
      </figcaption>
      <div class="leaf">
        {link.kind !== "drawing" ? (
          <bdi style={{ fontSize: `${fontSizeOf(link.text)}cqw` }}>{link.text}</bdi>
        ) : isNew ? (
          <Redraw canvas={link.canvas} label={label} />
        ) : (
          <Still canvas={link.canvas} label={label} width={STILL_WIDTH} />
        )}
        {children}
      </div>
    </figure>
  );
}

/** In hundredths of a page's width: as large as lets the longest word stay whole and all of them fit. */
function fontSizeOf(text: string): number {
  return Math.min(20, 122 / Math.min(longestWord(text), 22), 60 / Math.sqrt(text.length));
}
