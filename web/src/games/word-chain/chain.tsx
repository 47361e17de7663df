import "./chain.css";
import type { Link, View } from "../../generated/word-chain";
import { t } from "../../lib/i18n";

const JOINT = "M10 12a6 6 0 0 1 6 6v8a6 6 0 0 1-12 0v-8a6 6 0 0 1 6-6zM10 3v12m0 14v12";
const SEAT_COLORS = ["#8fe3f5", "#d9c8ff", "#b6e26a", "#ff9fcf", "#f2d7a6", "#8ec2ff"];
/** The next word's plate has at least this many places. */
const FEWEST_PLACES = 4;
/** Enough to lower the first word to the middle of a tall stage. */
const HANGER_JOINTS = 12;

export const colorOf = (seat: number) => SEAT_COLORS[seat % SEAT_COLORS.length];

/** Letter for letter, so ß stays and does not become SS. */
const capitalsOf = (word: string) =>
  [...word.normalize().trim()].map((letter) =>
    letter.toUpperCase().length > 1 ? letter : letter.toUpperCase(),
  );

function Joint() {
  return (
    <svg class="joint" viewBox="0 0 20 44" aria-hidden="true">
      <path d={JOINT} />
      <path d={JOINT} class="metal" />
    </svg>
  );
}

function Played({ link, name }: { link: Link; name: string }) {
  const letters = capitalsOf(link.word);
  return (
    <li style={{ "--count": letters.length, "--plate": colorOf(link.by) }}>
      <Joint />
      <span class="unseen">{t("word-chain-played", { name, word: link.word })}</span>
      <div class="plate" aria-hidden="true">
        {letters.map((letter, place) => (
          <span key={place} class={place === letters.length - 1 ? "shared" : ""}>
            {letter}
          </span>
        ))}
      </div>
      {!link.checked && <b class="unchecked">?</b>}
    </li>
  );
}

/** The plate that waits for the next word, and fills as it is typed. */
function Next({ letters, draft }: { letters: string[]; draft: string }) {
  const typed = capitalsOf(draft);
  const shown = typed.length ? typed : [letters.join("/") || "?"];
  const places = Array.from({ length: Math.max(shown.length, FEWEST_PLACES) }, (_, place) => shown[place]);
  return (
    <li class="next" style={{ "--count": places.length + 1 }} aria-hidden="true">
      <Joint />
      <div class="plate">
        {places.map((letter, place) => (
          <span key={place} class={place === 0 ? "shared" : letter ? "" : "empty"}>
            {letter}
          </span>
        ))}
      </div>
    </li>
  );
}

interface ChainProps {
  view: View;
  draft: string;
  nameOf(seat: number): string;
}

/** The words hang one from another, with the newest at the bottom. */
export function Chain({ view, draft, nameOf }: ChainProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <section class="chain" aria-label={t("word-chain-chain")} tabIndex={0}>
      <ol>
        {view.chain.map((link) => (
          <Played key={link.word} link={link} name={nameOf(link.by)} />
        ))}
        {view.turn !== null && <Next letters={view.letters} draft={draft} />}
      </ol>
      <div class="hanger">
        {Array.from({ length: HANGER_JOINTS }, (_, index) => (
          <Joint key={index} />
        ))}
      </div>
    </section>
  );
}
